/** Full screen, where the browser has it. */

import { Icon } from "../ui/icon.js";
import { h } from "../vendor/preact.js";

export function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that refuses leaves the page as it was, which is all there is to do.
  change.catch(() => {});
}

export function FullScreenButton() {
  if (!document.fullscreenEnabled) return null;
  const name = { "aria-label": "Full screen", title: "Full screen" };
  return h(
    "button",
    { type: "button", class: "button quiet full-screen", onClick: toggleFullScreen, ...name },
    h(Icon, { name: "expand" }),
  );
}
