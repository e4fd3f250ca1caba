/** The games won and lost against each person. The history is whole without it. */

import { named } from "../../ui/name.js";
import { h } from "../../vendor/preact.js";
import { useLoaded } from "../parts/load.js";
import { Fold } from "../parts/sections.js";
import { dotted, plural } from "../parts/words.js";

/** @import { Opponent } from "../../wire.js" */

/** @param {Opponent} opponent */
function line({ name, games, wins, skunks, skunked }) {
  const parts = [
    h("b", null, `You ${wins}, `, named(name ?? ""), ` ${games - wins}`),
    skunks > 0 && `${plural(skunks, "skunk")} given`,
    skunked > 0 && `${plural(skunked, "skunk")} taken`,
  ];
  return h("p", null, dotted(parts));
}

export function Tally() {
  /** @type {Opponent[]} */
  const opponents = useLoaded("/api/opponents").value?.opponents ?? [];
  if (!opponents.length) return null;
  return h(Fold, { title: "Your tally with each friend" }, opponents.map(line));
}
