/** Finished games that this device has, and the player's history on the server has not. */

import { request } from "../../api.js";
import { h } from "../../vendor/preact.js";
import { Button, DeleteButton } from "../parts/button.js";
import { useTask } from "../parts/task.js";
import { plural } from "../parts/words.js";

/** @param {{ids?: string[], onChange: () => void}} props */
export function OnlyHere({ ids = [], onChange }) {
  const task = useTask();
  if (!ids.length) return null;
  const [are, them] = ids.length === 1 ? ["is", "it"] : ["are", "them"];

  async function add() {
    const { uploadFinishedGames } = await import("../../device/uploads.js");
    if (!(await uploadFinishedGames(ids))) throw new Error(`the server has not taken ${them}`);
  }
  async function drop() {
    for (const id of ids) await request("DELETE", `/api/games/${id}`);
  }
  const games = plural(ids.length, "finished game");
  return h(
    "div",
    { class: "inset flow" },
    h("p", { role: "status" }, `${games} ${are} on this device, but not in your history.`),
    task.problem,
    h(Button, { onClick: () => task.run(() => add().finally(onChange)) }, `Add ${them}`),
    h(DeleteButton, {
      label: `Delete ${them}`,
      question: `Delete ${games} from this device?`,
      onDelete: () => task.run(() => drop().finally(onChange)),
    }),
  );
}
