/** One page serves both games. The address says which. */

import { hasMemory, restore } from "./lib/mirror.js";
import { wearSettings } from "./lib/settings.js";
import { Page } from "./page.js";
import { game as solitaire } from "./solitaire/game.js";
import { game as twoPlayer } from "./two-player/game.js";
import { ignoreEchoes } from "./ui/presses.js";
import { h, render } from "./vendor/preact.js";

const games = { solitaire, "two-player": twoPlayer };
const game = location.pathname.startsWith("/solitaire") ? solitaire : twoPlayer;

if (game === solitaire) document.title = `${game.title} · ${document.title}`;
ignoreEchoes();

function draw() {
  document.body.replaceChildren();
  render(h(Page, { game, games }), document.body);
}

const remembered = hasMemory();
const restored = restore().then(wearSettings);
if (remembered) draw();
else restored.then(draw);
