/** One page serves both games. The address says which. */

import { game as cribbage } from "./cribbage/game.js";
import { playsHere } from "./device/status.js";
import { here } from "./lib/addresses.js";
import { hasMemory, restore } from "./lib/cookie-backup.js";
import { applySettings, onSettings, settings } from "./lib/settings.js";
import { Page } from "./page.js";
import { Fetched } from "./panels/panel.js";
import { game as solitaire } from "./solitaire/game.js";
import { ignoreEchoes } from "./ui/presses.js";
import { h, render } from "./vendor/preact.js";

const games = { solitaire, "two-player": cribbage };
const game = here().startsWith("/solitaire") ? solitaire : cribbage;

if (game === solitaire) document.title = `${game.title} · ${document.title}`;
ignoreEchoes();

/** The pages that a link opens, in place of a table. @type {Record<string, import("./panels/panel.js").Load>} */
const LANDINGS = {
  join: () => import("./lobby/join.js"),
  devices: () => import("./lobby/pairing.js"),
};
const landing = LANDINGS[here().split("/")[1]];

function draw() {
  document.body.replaceChildren();
  render(
    landing ? h(Fetched, { load: landing }) : h(Page, { kind: game.kind, games }),
    document.body,
  );
}

/** Once, when a setting is first on: most players never fetch these. @param {"company" | "linked"} name @param {() => Promise<void>} start */
function once(name, start) {
  const stop = onSettings(check);
  function check() {
    if (!settings()[name]) return;
    stop();
    // The table plays without it.
    start().catch(() => {});
  }
  check();
}

const remembered = hasMemory();
const restored = restore().then(applySettings);
if (remembered) draw();
else restored.then(draw);
restored.then(() => {
  once("company", async () => (await import("./lobby/watch.js")).watchGames());
  once("linked", async () => (await import("./lobby/sync.js")).followSettings());
  if (!playsHere()) import("./device/fallback.js").then(({ standBy }) => standBy()).catch(() => {});
});
