/** The style sheets of everything round the table. */

import { styled } from "../study/parts/panel.js";

/**
 * @template {object} Props
 * @param {import("../vendor/preact.js").ComponentType<Props>} Body
 */
export const withStyles = (Body) => styled(Body, new URL("./lobby.css", import.meta.url));
