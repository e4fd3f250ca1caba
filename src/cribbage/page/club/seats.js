/** Drawing the seats, at the start and whenever someone comes or goes. */

import { get } from "../api.js";
import { Button } from "../study/parts/button.js";
import { useTask } from "../study/parts/task.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { enter, entriesFor } from "./outbox.js";
import { goTo } from "./places.js";
import { namesText, roundName } from "./words.js";

/** @import { NightProps } from "./night.js" */

const FEWEST = 4;
const NOT_READY = "a draw needs a signal, unless the phone has been got ready for the hall";

/**
 * A draw is made for those whom the club knows to be here, so every tap must have reached it.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} ask
 */
export async function drawn(path, ask) {
  await enter(path);
  if (entriesFor(path).length) throw new Error(NOT_READY);
  return ask().catch((error) => Promise.reject(error.status ? error : new Error(NOT_READY)));
}

/** @param {NightProps} props @param {number} first */
async function seat({ path, id, place, close }, first) {
  const seating = await drawn(path, () => get(`${path}/nights/${id}/seating?first=${first}`));
  await enter(path, { type: "seating", night: id, seating });
  goTo([...place, "tables"], true);
  close();
}

/** The night's main action, while it has one. @param {NightProps} props */
export function SeatsAction(props) {
  const { night, open } = props;
  const task = useTask();
  const here = night.here.length;
  if (night.heading.finished || (!night.rounds.length && night.knockout)) return null;
  if (night.rounds.length) {
    const onClick = () => open("New seats", (props) => h(Reseat, props));
    const button = h(Button, { look: "primary", onClick }, `Draw new seats for ${here}`);
    return night.out_of_date && h("div", { class: "club-action" }, button);
  }
  const onClick = () => task.run(() => seat(props, 1));
  const words = here < FEWEST ? `Check in at least ${FEWEST}` : `Draw seats for ${here}`;
  return h(
    "div",
    { class: "club-action" },
    task.problem,
    h(Button, { look: "primary", disabled: here < FEWEST, onClick }, words),
  );
}

/** Only the organiser knows which game is on, since cards may be handed in at the end. @param {NightProps} props */
export function Reseat(props) {
  const { night } = props;
  const [first, setFirst] = useState("");
  const task = useTask();
  const came = night.here.filter((player) => !night.seated.includes(player));
  const left = night.seated.filter((player) => !night.here.includes(player));
  /** @param {string[]} players @param {string} what */
  const news = (players, what) =>
    players.length > 0 &&
    players.every((player) => player in night.names) &&
    h("p", null, namesText(night, players), players.length > 1 ? " have " : " has ", what);
  const options = night.rounds.map((round) =>
    h("option", { value: String(round.number) }, roundName(round)),
  );
  const onChange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    setFirst(event.currentTarget.value);
  // With no result to go by, a guess could redraw games that are already on paper.
  const value = first || (night.next_round > 1 ? String(night.next_round) : "");
  const onClick = () => task.run(() => seat(props, Number(value)));
  return [
    news(came, "come."),
    news(left, "left."),
    h(
      "label",
      { class: "club-field" },
      h("span", { class: "eyebrow" }, "Which game starts next?"),
      h(
        "select",
        { class: "field", value, onChange },
        !value && h("option", { value: "" }, "Choose one"),
        options,
        h("option", { value: String(options.length + 1) }, "After the last game"),
      ),
    ),
    h(
      "p",
      { class: "soft" },
      "The games before it stay as they are, and so does every game with a result. " +
        "Printed cards will be out of date from that game on.",
    ),
    task.problem,
    h(Button, { look: "primary", disabled: !value, onClick }, "Draw the new seats"),
  ];
}
