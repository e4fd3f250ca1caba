/** Taking a game off the list, which first says what that does to it. */

import { post } from "../api.js";
import { gameById } from "../game/requests.js";
import { putAway } from "../home/listed.js";
import { hasGuest, isOpen } from "../lib/occupants.js";
import { Button } from "../study/parts/button.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { styled } from "../study/parts/panel.js";
import { useTask } from "../study/parts/task.js";
import { h } from "../vendor/preact.js";
import { Quit, wayOut } from "./quit.js";

/** @import { View } from "../wire.js" */
/** @import { WayOut } from "../game/types.js" */

/** Null where the table's own question fits. @param {View} view @returns {[string, string] | null} */
function questionFor(view) {
  if (!wayOut(view)) return ["This game is over.", "Put it away"];
  if (isOpen(view) && !hasGuest(view) && !view.deal)
    return ["The link that you sent will stop working.", "Withdraw the invitation"];
  return null;
}

/** @param {{id: string, table: import("../table/types.js").Controls}} props */
function PutAway({ id, table }) {
  const loaded = useLoaded(id, gameById);
  const { run, problem } = useTask();
  const view = loaded.value;
  if (view === undefined) return h(Waiting, { loaded, words: "One moment…" });
  if (view === null) return h("p", null, "This game has gone already.");

  /** @param {WayOut[]} moves @param {number} [seat] */
  const quit = (moves, seat = view.seat) =>
    run(async () => {
      let now = view;
      // If one is refused, the game has moved on, and the question may have changed.
      for (const move of moves)
        if (now[`can_${move}`])
          now = await post(`/api/games/${id}/moves?seat=${seat}`, { turn: now.turn, move }).catch(
            (error) => {
              loaded.reload();
              throw error;
            },
          );
      putAway(id);
      table.close();
    });

  const question = questionFor(view);
  return h(
    "div",
    { class: "study form" },
    problem,
    question
      ? [
          h("p", { class: "warning" }, question[0]),
          h(Button, { look: "primary", onClick: () => quit(["leave"]) }, question[1]),
          h(Button, { onClick: table.close }, "Keep it"),
        ]
      : h(Quit, { key: view.version, view, controls: { ...table, quit } }),
  );
}

export default styled(PutAway);
