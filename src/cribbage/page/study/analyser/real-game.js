/** A game from a real board, tapped in or written out, on its way to a review. */

import { post, request } from "../../api.js";
import { recall, remember } from "../../lib/storage.js";
import { reviewAt } from "../../lib/study-links.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "../parts/button.js";
import { Fold } from "../parts/sections.js";
import { useTask } from "../parts/task.js";
import { dealsBefore, enteredAt, inGame, leftOff, note, recordOf } from "./deals.js";
import { showInAddress } from "./position.js";

/** @import { LoadedGames } from "../../wire.js" */
/** @import { Controls } from "./board.js" */

const DRAFT = "written-game";
const SAMPLE = `her crib
dealt 4 6 9 10 K Q
toss K Q
cut 5
play 4 7 9 8 go 2 6 7 10
crib 8

my crib
dealt …`;

/** Puts a game in the player's history, and gives its id. @param {string} text */
async function keepGame(text) {
  /** @type {LoadedGames} */
  const { latest, refused } = await post("/api/history/import?unfinished=true", new Blob([text]));
  if (refused.length) throw new Error(refused[0].error);
  return /** @type {string} */ (latest);
}

/** @param {Controls} props */
export function RealGame({ position, answer, stale, error, start, change }) {
  useEffect(() => void (position.game && note(position, { latest: position })), [position]);
  const task = useTask();
  const blank = !position.cards && !position.kept && !position.game;
  const left = blank && leftOff();
  const earlier = dealsBefore(position).length;
  const record = error ? "" : recordOf(position, answer?.transcript);
  // Anything less would leave the deal on the board out of the review.
  const whole = !position.kept || answer?.transcript;

  async function review() {
    const entered = inGame(position);
    const [{ reviewed }, id] = [enteredAt(entered), await keepGame(record)];
    // The same game, with fewer deals. It may have been deleted already.
    if (reviewed && reviewed.id !== id && record.startsWith(reviewed.record)) {
      await request("DELETE", `/api/games/${reviewed.id}`).catch(() => {});
    }
    note(entered, { reviewed: { id, record }, resting: true });
    change(entered);
    showInAddress(entered);
    location.assign(reviewAt(id));
  }

  return [
    left && h(Button, { onClick: () => start(left) }, "Go on with the game you were entering"),
    record &&
      whole &&
      (earlier > 0 || position.played) &&
      h(
        Button,
        {
          icon: "chart",
          look: answer?.stage === "over" ? "primary" : undefined,
          onClick: () => stale || task.run(review),
        },
        earlier
          ? `Review the game, up to deal ${earlier + Number(!!position.kept)}`
          : "Review this deal",
      ),
    task.problem,
    task.problem ? h(Written, { key: record, record }) : h(Written, { key: "draft" }),
  ];
}

/** @param {{record?: string}} props one that was tapped in and refused, to be put right */
function Written({ record }) {
  const [text, setText] = useState(() => record ?? recall(DRAFT, ""));
  const task = useTask();

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function onInput({ currentTarget: { value } }) {
    setText(value);
    remember(DRAFT, value);
  }

  const review = async () => location.assign(reviewAt(await keepGame(text)));
  return h(
    Fold,
    { title: "Paste or type a game", open: record ? true : undefined },
    h(
      "p",
      { class: "soft" },
      "One deal or many, finished or not. Give whose crib it was, your six cards, your discard, " +
        "the cut and both players’ cards in the order laid. Suits are optional, and the crib may " +
        "be only its total. To start part way, begin with a line such as “score: 96-103”.",
    ),
    h("textarea", {
      class: "field",
      "aria-label": "The game",
      rows: 10,
      placeholder: SAMPLE,
      value: text,
      autocapitalize: "none",
      spellcheck: false,
      onInput,
    }),
    task.problem,
    h(Button, { look: "primary", onClick: () => task.run(review) }, "Review it"),
  );
}
