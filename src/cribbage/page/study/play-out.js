/** The sheet that plays out a moment of a finished game. */

import { get } from "../api.js";
import { goToTable } from "../lib/navigation.js";
import { h } from "../vendor/preact.js";
import { styled } from "./parts/panel.js";
import { PlayOut } from "./parts/play-out.js";

export default styled(FromReview);

/** @param {import("./parts/panel.js").PanelProps & {at: number, seat: number, from: string}} props */
function FromReview({ id, game, at, seat, from }) {
  const path = `/api/games/${id}/position?at=${at}&seat=${seat}&next=true`;
  const position = async () => (await get(path)).address;
  return h("div", { class: "study" }, h(PlayOut, { game, from, position, onDealt: goToTable }));
}
