/** Line icons, 24 units square. */

import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

const STROKES = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5v13",
  cards: "M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM6 7L3 8l3 12",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  devices: "M7 3h10v18H7zM11 18h2",
  download: "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 21h5M9 17.5h6c0-3 3-4 3-8.5A6 6 0 0 0 6 9c0 4.5 3 5.5 3 8.5z",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
  letter: "M3 6h18v13H3zM3 7l9 7 9-7",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  people:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 20c0-7.5 12-7.5 12 0M16 5.5a3 3 0 0 1 0 5.6M18 15c2 .8 3 2.5 3 5",
  plus: "M12 5v14M5 12h14",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  shield: "M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6zM9 12l2 2 4-4",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  steps: "M4 19h5v-5h5V9h6M17 5l3 4-3 4",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: STROKES[name] }),
  );
}

/** @param {{icon: IconName, label: string, onClick: () => void, "aria-describedby"?: string, children?: ComponentChildren}} props */
export function IconButton({ icon, label, children, ...attributes }) {
  return h(
    "button",
    { type: "button", class: "button quiet", "aria-label": label, title: label, ...attributes },
    h(Icon, { name: icon }),
    children,
  );
}
