/** One page serves both games. The address says which. */

import { Page } from "./page.js";
import { game as solitaire } from "./solitaire/game.js";
import { game as twoPlayer } from "./two-player/game.js";
import { h, render } from "./vendor/preact.js";

const games = { solitaire, "two-player": twoPlayer };
const game = location.pathname.startsWith("/solitaire") ? solitaire : twoPlayer;

if (game === solitaire) document.title = `${game.title} · ${document.title}`;
document.body.replaceChildren();
render(h(Page, { game, games }), document.body);
