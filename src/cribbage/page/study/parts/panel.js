/** What the panels that slide over the table have in common. */

import { loadStyles } from "../../lib/styles.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @import { Kind } from "../../game/types.js" */
/** @import { Controls, Topic } from "../../table/types.js" */
/** @import { ComponentType } from "../../vendor/preact.js" */

/**
 * @typedef {object} PanelProps
 * @property {Kind} game
 * @property {string} id the game that a review or a proof is about
 * @property {Topic} [topic] the drill that the trainer opens on
 * @property {Controls} table
 */

/** @type {[Kind, string][]} */
export const GAMES = [
  ["two-player", "Cribbage"],
  ["solitaire", "Solitaire"],
];

const sharedStyles = loadStyles(new URL("./study.css", import.meta.url));

/**
 * A panel that is drawn once its style sheets have come. No module may `await` them instead:
 * Safari hands a module that is still waiting, unfinished, to whoever imports it next.
 * @template {object} Props
 * @param {ComponentType<Props>} Body
 * @param {URL[]} sheets
 */
export function styled(Body, ...sheets) {
  let arrived = false;
  const arrival = Promise.all([sharedStyles, ...sheets.map(loadStyles)]).then(() => {
    arrived = true;
  });
  return (/** @type {Props} */ props) => {
    const [ready, setReady] = useState(arrived);
    useEffect(() => void arrival.then(() => setReady(true)), []);
    return ready ? h(Body, props) : h("p", { role: "status" }, "One moment…");
  };
}
