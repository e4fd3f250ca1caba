/** What else can be done with a finished game. */

import { request } from "../../api.js";
import { linkTo } from "../../solitaire/shuffles.js";
import { h } from "../../vendor/preact.js";
import { Button, CopyLink, DeleteButton } from "../parts/button.js";
import { DownloadRecord } from "../parts/download.js";
import { Section } from "../parts/sections.js";
import { useTask } from "../parts/task.js";

/** @import { Controls } from "../../table/types.js" */
/** @import { Review } from "../../wire.js" */

/** @param {{id: string, review: Review, table: Controls}} props */
export function GameActions({
  id,
  review: { game, solitaire, from_a_real_board, played_out },
  table,
}) {
  const task = useTask();
  async function deleteGame() {
    await request("DELETE", `/api/games/${id}`);
    table.open("history", { game });
  }
  return h(
    Section,
    { title: "This game" },
    h(
      "div",
      { class: "button-row" },
      !(from_a_real_board || played_out) &&
        h(
          Button,
          { icon: "shield", onClick: () => table.open("proof", { id, game }) },
          "Check the shuffle",
        ),
      solitaire && h(CopyLink, { link: linkTo(solitaire.share, game) }, "Share this shuffle"),
      h(DownloadRecord, { id }),
    ),
    h(DeleteButton, {
      label: "Delete this game",
      question: "Delete it from your history and statistics? This cannot be undone.",
      onDelete: () => task.run(deleteGame),
    }),
    task.problem,
  );
}
