/** Whether a game was dealt fairly, checked here and not taken on the server's word. */

import { get } from "../api.js";
import { cardsShown } from "../lib/cards-shown.js";
import { savedCommitment } from "../lib/commitments.js";
import { ApiError } from "../lib/http.js";
import { cardsSeen } from "../lib/seen-cards.js";
import { settings } from "../lib/settings.js";
import { h } from "../vendor/preact.js";
import { Button, WayBack } from "./parts/button.js";
import { Finding } from "./parts/finding.js";
import { useLoaded, Waiting } from "./parts/load.js";
import { styled } from "./parts/panel.js";
import { checkShuffle } from "./proof/check.js";
import { EveryCard, Limits, Steps, Workings } from "./proof/details.js";
import { NO_PROOF, stepsOf, verdictOf } from "./proof/wording.js";

/** @import { Revealed } from "./proof/check.js" */
/** @import { GameEvent } from "../wire.js" */
/** @import { PanelProps } from "./parts/panel.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

export default styled(Proof, new URL("./proof/proof.css", import.meta.url));

/** @param {PanelProps} props */
function Proof({ id, table }) {
  const loaded = useLoaded(id, loadGame);
  const view = loaded.value;
  if (!view) return h(Waiting, { loaded, words: "Checking the shuffle…" });

  const replay = h(
    Button,
    {
      look: "primary",
      onClick: () => table.replay({ view, at: firstDeal(view.events) }),
    },
    view.rules.deals ? "Replay the game" : "Replay with every card face up",
  );
  const excuse = excuseOf(view, savedCommitment(id));
  const finished = view.over && !view.left;
  const toReview = () => table.open("review", { id, game: view.game });
  return [
    finished && h(WayBack, { onClick: toReview }, "The game’s review"),
    h(
      "div",
      { class: "study flow roomy" },
      excuse
        ? [h(Finding, excuse, excuse.words), finished && replay]
        : h(Checked, { id, view }, replay),
    ),
  ];
}

/** @param {{id: string, view: Revealed, children?: ComponentChildren}} props */
function Checked({ id, view, children }) {
  const saved = savedCommitment(id);
  const findings = checkShuffle(view, saved, cardsSeen(id), settings().linked);
  const verdict = verdictOf(findings);
  return [
    h(Finding, verdict, verdict.words),
    h(Steps, { steps: stepsOf(findings) }),
    children,
    h(
      "div",
      null,
      h(EveryCard, { draws: findings.draws, seats: view.seats }),
      h(Limits, { view }),
      h(Workings, { id, view, saved }),
    ),
  ];
}

/** How many events it takes to deal the first hands. @param {GameEvent[]} events */
function firstDeal(events) {
  const at = events.findIndex((event) => event.type === "discarded");
  return at < 0 ? events.length : at;
}

/**
 * The game face up, or while it is still going, as much as the player may see.
 * @param {string} id
 * @returns {Promise<Revealed>}
 */
async function loadGame(id) {
  try {
    return await get(`/api/games/${id}/replay`);
  } catch (error) {
    if (error instanceof ApiError && error.status === 409) return get(`/api/games/${id}`);
    throw error;
  }
}

/**
 * Why there is nothing to check. A server that made a commitment has no excuse at the end.
 * @param {Revealed} view
 * @param {unknown} saved
 */
function excuseOf(view, saved) {
  if (view.played_out) return NO_PROOF.playedOut;
  if (view.on_device) return NO_PROOF.onDevice;
  if (view.left) return NO_PROOF.left;
  const resigned = view.events.some(({ type }) => type === "resigned");
  if (resigned && !cardsShown(view) && !cardsSeen(view.id)) return NO_PROOF.undealt;
  if (view.over && view.secret) return null;
  if (view.over && saved) return NO_PROOF.withheld;
  if (view.chosen) return NO_PROOF.chosen;
  return view.over ? NO_PROOF.typed : NO_PROOF.unfinished;
}
