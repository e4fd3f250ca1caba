/** One page serves Home and every table. The address says which. */

import { game as cribbage } from "./cribbage/game.js";
import { playsHere } from "./device/status.js";
import { here } from "./lib/addresses.js";
import { hasMemory, restore } from "./lib/cookie-backup.js";
import { applySettings, onSettings, settings } from "./lib/settings.js";
import { Page } from "./page.js";
import { Fetched } from "./panels/panel.js";
import { choice } from "./push/choice.js";
import { game as solitaire } from "./solitaire/game.js";
import { ignoreEchoes } from "./ui/presses.js";
import { h, render } from "./vendor/preact.js";

const games = { solitaire, "two-player": cribbage };

ignoreEchoes();

/** The pages that a link opens, in place of a table. @type {Record<string, import("./panels/panel.js").Load>} */
const LANDINGS = {
  join: () => import("./lobby/join.js"),
  devices: () => import("./lobby/pairing.js"),
};
const landing = LANDINGS[here().split("/")[1]];

function draw() {
  document.body.replaceChildren();
  render(landing ? h(Fetched, { load: landing }) : h(Page, { games }), document.body);
}

/** Fetched once the player has a second device, which most never do. */
function followSettingsOnceLinked() {
  const stop = onSettings(check);
  function check() {
    if (!settings().linked) return;
    stop();
    // The table plays without it.
    import("./lobby/sync.js").then(({ followSettings }) => followSettings()).catch(() => {});
  }
  check();
}

const remembered = hasMemory();
const restored = restore().then(applySettings);
if (remembered) draw();
else restored.then(draw);
restored.then(() => {
  followSettingsOnceLinked();
  if (!playsHere()) import("./device/fallback.js").then(({ standBy }) => standBy()).catch(() => {});
  if (choice() === "yes")
    import("./push/subscription.js").then((push) => push.followPush()).catch(() => {});
});
