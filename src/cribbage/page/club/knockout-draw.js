/** The terms of a knockout, and its draw. */

import { post } from "../api.js";
import { submitting } from "../pegboard/setup.js";
import { Button } from "../study/parts/button.js";
import { useTask } from "../study/parts/task.js";
import { named } from "../ui/name.js";
import { OneOf } from "../ui/options.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Empty, Field } from "./frame.js";
import { byName } from "./games.js";
import { enter } from "./outbox.js";
import { toTheTop } from "./places.js";
import { drawn } from "./seats.js";
import { namesText } from "./words.js";

/** @import { NightView } from "../wire.js" */

/** @type {Record<"draws" | "sides", [string, string][]> & {lengths: [number, string][]}} */
const CHOICES = {
  draws: [
    ["standings", "By the standings"],
    ["hat", "From a hat"],
  ],
  sides: [
    ["singles", "Singles"],
    ["pairs", "Pairs"],
  ],
  lengths: [1, 3, 5, 7].map((games) => [games, String(games)]),
};

/** @param {import("./night.js").NightProps} props */
export function DrawForm({ path, id, night }) {
  const canSeed = night.standings.length > 0;
  const [how, setHow] = useState(canSeed ? "standings" : "hat");
  const [sides, setSides] = useState("singles");
  const [bestOf, setBestOf] = useState(3);
  const [size, setSize] = useState("");
  const [chosen, setChosen] = useState(/** @type {string[][]} */ ([]));
  const task = useTask();
  if (night.here.length < 2) return h(Empty, null, "Check people in under Players first.");
  const [seeded, inPairs] = [canSeed && how === "standings", sides === "pairs"];
  const partners = chosen.filter((pair) => pair.every((player) => night.here.includes(player)));

  async function draw() {
    const most = seeded && size ? Number(size) : null;
    const terms = { seeded, best_of: bestOf, size: most, partners: inPairs ? partners : null };
    const draw = await drawn(path, () => post(`${path}/nights/${id}/knockout`, terms));
    await enter(path, { type: "knockout", night: id, draw });
    toTheTop();
  }

  const placeholder = inPairs ? "The top quarter" : `The top quarter: ${night.qualifiers}`;
  const howMany = { type: "number", inputMode: "numeric", min: 2, placeholder };
  return [
    h("h2", null, "Draw a knockout"),
    h(
      "form",
      { class: "paper flow", onSubmit: submitting(() => task.run(draw)) },
      canSeed
        ? h(OneOf, {
            legend: "The draw",
            among: CHOICES.draws,
            value: how,
            onChange: (one) => setHow(String(one)),
          })
        : h("p", null, `All ${night.here.length} who are here go into the hat.`),
      seeded &&
        h(Field, { label: "How many go through", value: size, onChange: setSize, ...howMany }),
      h(OneOf, {
        legend: "Playing as",
        among: CHOICES.sides,
        value: sides,
        onChange: (one) => setSides(String(one)),
      }),
      inPairs && h(Partners, { night, partners, seeded, onChange: setChosen }),
      h(OneOf, {
        legend: "Best of",
        among: CHOICES.lengths,
        value: bestOf,
        onChange: (one) => setBestOf(Number(one)),
      }),
      task.problem,
      h("button", { class: "button primary" }, "Make the draw"),
    ),
  ];
}

/** @param {{night: NightView, partners: string[][], seeded: boolean, onChange: (partners: string[][]) => void}} props */
function Partners({ night, partners, seeded, onChange }) {
  const [first, setFirst] = useState("");
  const single = night.here.filter((one) => one in night.names && !partners.flat().includes(one));
  /** @param {string} player */
  function pick(player) {
    if (first && first !== player) onChange([...partners, [first, player]]);
    setFirst(first ? "" : player);
  }
  const names = byName(single, night.names).map((player) => {
    const state = { "aria-pressed": player === first, onClick: () => pick(player) };
    return h("button", { type: "button", class: "button", ...state }, named(night.names[player]));
  });
  const pairs = partners.map((pair) =>
    h(
      "div",
      { class: "apart" },
      h("b", null, namesText(night, pair)),
      h(Button, { onClick: () => onChange(partners.filter((other) => other !== pair)) }, "Part"),
    ),
  );
  const rest = seeded ? "Of the rest, the best joins the worst." : "The rest are paired by lot.";
  return [
    h("p", { class: "soft" }, `Tap two who came as a pair. ${rest}`),
    h("div", { class: "name-grid" }, names),
    pairs,
  ];
}
