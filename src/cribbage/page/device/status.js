/** Whether the game is on this device. Every visit asks, so this loads nothing else of the device's. */

import { serverless } from "../lib/addresses.js";
import { recall } from "../lib/storage.js";

/** How far the player has got with keeping a server's game on this device. */
export const keeping = () => recall("device", /** @type {"" | "wanted" | "kept"} */ (""));

/** Whether new games are dealt on this device. */
export const playsHere = () => serverless || keeping() === "kept";
