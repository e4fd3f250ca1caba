/** A static site fetches the game on a first visit. This shows how far it has got. */

import { loadStyles } from "../lib/styles.js";

const meter = Object.assign(document.createElement("label"), { className: "meter" });
const [words, bar] = [document.createElement("span"), document.createElement("progress")];
meter.append(words, bar);

/** @typedef {{running: boolean, here: number, total: number}} Progress */

/** @param {Progress} progress */
function show({ running, here, total }) {
  if (!(running && total)) return meter.remove();
  words.textContent = `Fetching the game: ${(here / 1e6).toFixed(0)} of ${(total / 1e6).toFixed(0)} MB`;
  bar.value = here / total;
  if (!meter.isConnected) document.body.append(meter);
}

/** @param {Progress} progress @param {EventTarget} changes says when it has changed */
export async function showProgress(progress, changes) {
  await loadStyles(new URL("./meter.css", import.meta.url));
  changes.addEventListener("change", () => show(progress));
  show(progress);
}
