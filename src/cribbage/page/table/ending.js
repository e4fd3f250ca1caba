/** The parts of a last screen that both games share. */

import { Icon } from "../ui/icon.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren as Words } from "../vendor/preact.js" */

/** @param {{title: Words, line: Words, children?: Words}} props */
export const Headline = ({ title, line, children }) =>
  h("header", { tabIndex: -1 }, h("h2", null, title), h("p", { role: "status" }, line), children);

/** The sheet that lays another table like this one. @param {import("../wire.js").View} view */
export function setUpOf({ game, seated }) {
  if (game !== "two-player") return "more-games";
  return seated ? "invite" : "new-game";
}

/** @param {{actions: (import("./types.js").Action | false)[]}} props */
export function Links({ actions }) {
  /** @param {import("./types.js").Action} action */
  const button = ({ label, icon, run }) =>
    h(
      "button",
      { type: "button", class: "button", onClick: run || undefined },
      icon && h(Icon, { name: icon }),
      label,
    );
  return h(
    "div",
    { class: "links" },
    actions.map((action) => action && button(action)),
  );
}
