/** Whether the player wants to be told of her turn. Every visit asks, so this loads nothing else of push. */

import { recall, remember } from "../lib/storage.js";

/** It is this device's own, and so not a setting. It is empty until she has answered. */
export const choice = () => recall("push", /** @type {"" | "yes" | "no"} */ (""));

export const agree = () => remember("push", "yes");

export const decline = () => remember("push", "no");
