/** All that has been entered in a night, latest first. */

import { useLoaded, Waiting } from "../study/parts/load.js";
import { h } from "../vendor/preact.js";
import { Empty } from "./frame.js";

const BY = { organiser: "The organiser", deputy: "A deputy", player: "By the link" };

/** @param {import("./night.js").NightProps} props */
export function NightLog({ path, id }) {
  /** @type {import("../study/parts/load.js").Loaded<import("../wire.js").NightLog>} */
  const loaded = useLoaded(`${path}/nights/${id}/log`);
  if (!loaded.value) return h(Waiting, { loaded, words: "One moment…" });
  const lines = loaded.value.lines.map(({ time, by, text, correction }) =>
    h(
      "li",
      { class: correction ? "correction" : undefined },
      text,
      h("small", { class: "help" }, `${time.slice(11)} · ${BY[by]}`),
    ),
  );
  if (!lines.length) return h(Empty, null, "Nothing has been entered yet.");
  return h("ol", { class: "night-log", reversed: true }, lines.reverse());
}
