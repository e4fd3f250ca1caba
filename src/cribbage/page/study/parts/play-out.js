/** Playing on from a position against the computer: on the analysis board, and from a review. */

import { post } from "../../api.js";
import { today } from "../../lib/calendar.js";
import { randomHex } from "../../lib/random.js";
import { settings } from "../../lib/settings.js";
import { Level } from "../../table/pickers.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Button } from "./button.js";
import { useTask } from "./task.js";

/**
 * @param {object} props
 * @param {string} props.game
 * @param {string} props.from where it begins, as "from this position"
 * @param {() => string | Promise<string>} props.position its address on the board
 * @param {(id: string) => unknown} props.onDealt
 */
export function PlayOut({ game, from, position, onDealt }) {
  const [level, setLevel] = useState(settings().level);
  const task = useTask();
  // If an answer is lost, asking for the same again gets the same game.
  const asked = useRef({ terms: "", id: "" });

  async function deal() {
    const { counting, gamePoints } = settings();
    const terms = { game, level, counting, match_points: gamePoints, position: await position() };
    if (asked.current.terms !== JSON.stringify(terms))
      asked.current = { terms: JSON.stringify(terms), id: randomHex() };
    const { id } = await post("/api/games", { ...terms, id: asked.current.id, date: today() });
    await onDealt(id);
    asked.current.terms = "";
  }

  return h(
    "div",
    { class: "flow play-out" },
    h(
      "p",
      null,
      `Play on ${from} against the computer. The cards that you cannot see are dealt afresh, ` +
        "and the game does not count in your statistics.",
    ),
    h(Level, {
      values: { ...settings(), level },
      onChange: (chosen) => setLevel(chosen.level ?? level),
    }),
    h(
      Button,
      { look: "primary", onClick: () => task.run(deal) },
      task.busy ? "Dealing…" : "Take your seat",
    ),
    task.problem,
  );
}
