/** A static site fetches the game on a first visit. This shows how far it has got. */

import { loadStyles } from "../lib/styles.js";
import { changes, progress } from "./upkeep.js";

const meter = Object.assign(document.createElement("label"), { className: "meter" });
const [words, bar] = [document.createElement("span"), document.createElement("progress")];
meter.append(words, bar);

function show() {
  const { running, here, total } = progress;
  if (!(running && total)) return meter.remove();
  words.textContent = `Fetching the game: ${(here / 1e6).toFixed(0)} of ${(total / 1e6).toFixed(0)} MB`;
  bar.value = here / total;
  if (!meter.isConnected) document.body.append(meter);
}

loadStyles(new URL("./meter.css", import.meta.url)).then(() => {
  changes.addEventListener("change", show);
  show();
});
