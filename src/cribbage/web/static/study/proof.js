/** Whether a game was dealt fairly, checked here and not taken on the server's word. */

import { ApiError, get } from "../lib/api.js";
import { pledgeOf } from "../lib/pledges.js";
import { loadStyles } from "../lib/styles.js";
import { h } from "../vendor/preact.js";
import { Button } from "./parts/button.js";
import { Finding } from "./parts/finding.js";
import { useLoaded, Waiting } from "./parts/load.js";
import "./parts/panel.js";
import { Icon } from "../ui/icon.js";
import { checkShuffle } from "./proof/check.js";
import { EveryCard, Limits, Workings } from "./proof/details.js";
import { NO_PROOF, stepsOf, verdictOf } from "./proof/wording.js";

/** @import { GameEvent } from "../game/types.js" */
/** @import { PanelProps } from "./parts/panel.js" */
/** @import { Step } from "./proof/wording.js" */

await loadStyles(new URL("./proof/proof.css", import.meta.url));

/** @param {PanelProps} props */
export default function Proof({ id, table }) {
  const loaded = useLoaded(id, loadGame);
  const view = loaded.value;
  if (!view) return h(Waiting, { loaded, words: "Checking the shuffle…" });

  const pledge = pledgeOf(id);
  const replay = h(
    Button,
    {
      look: "primary",
      onClick: () => table.replay({ id, game: view.game, at: firstDeal(view.events) }),
    },
    view.game === "solitaire" ? "Replay the game" : "Replay with the computer’s cards face up",
  );
  const excuse = excuseOf(view, pledge);
  if (excuse)
    return h("div", { class: "study flow" }, h(Finding, excuse, excuse.words), view.over && replay);

  const findings = checkShuffle(view.game, view, pledge, view.events);
  const verdict = verdictOf(findings, Boolean(pledge));
  return h(
    "div",
    { class: "study flow roomy" },
    h(Finding, verdict, verdict.words),
    h(
      "ol",
      { class: "proof-steps flow" },
      stepsOf(findings, Boolean(pledge)).map((step) => h(Step, step)),
    ),
    replay,
    h(
      "div",
      null,
      h(EveryCard, { draws: findings.draws }),
      h(Limits, null),
      h(Workings, { id, ...(pledge ?? view), secret: view.secret }),
    ),
  );
}

/** How many events it takes to deal the first hands. @param {GameEvent[]} events */
const firstDeal = (events) => events.findIndex((event) => event.type === "discarded");

/** The game face up, or while it is still going, as much as the player may see. @param {string} id */
async function loadGame(id) {
  try {
    return await get(`/api/games/${id}/replay`);
  } catch (error) {
    if (error instanceof ApiError && error.status === 409) return get(`/api/games/${id}`);
    throw error;
  }
}

/** Why there is nothing to check. A server that made a pledge has no excuse at the end.
 * @param {any} view @param {unknown} pledge */
function excuseOf(view, pledge) {
  if (view.over && view.secret) return null;
  if (view.over && pledge) return NO_PROOF.withheld;
  if (view.chosen) return NO_PROOF.chosen;
  return view.over ? NO_PROOF.typed : NO_PROOF.unfinished;
}

/** @param {Step} props */
function Step({ outcome, title, words }) {
  const icon = /** @type {const} */ ({ passed: "check", failed: "close", unknown: "search" })[
    outcome
  ];
  return h(
    "li",
    { class: outcome },
    h("span", { role: "img", "aria-label": outcome }, h(Icon, { name: icon })),
    h("p", null, h("b", null, title), " ", words),
  );
}
