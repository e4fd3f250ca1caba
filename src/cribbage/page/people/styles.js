/** The style sheets of everything round the table. */

import { styled } from "../study/parts/panel.js";

/**
 * @template {object} Props
 * @param {import("../vendor/preact.js").ComponentType<Props>} Body
 */
export const dressed = (Body) => styled(Body, new URL("./people.css", import.meta.url));
