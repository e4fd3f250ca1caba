/** A choice of page. Its legend is for screen readers alone. */

import { nameAt } from "../../lib/occupants.js";
import { OneOf } from "../../ui/options.js";
import { h } from "../../vendor/preact.js";

/**
 * @param {{legend: string, among: [string, string][], value: string, onChange: (value: any) => void}} props
 */
export const Tabs = (props) => h("div", { class: "tabs" }, h(OneOf, props));

/** @param {import("../../wire.js").Sitter[]} seats @returns {[string, string][]} */
export const seatsByName = (seats) =>
  seats.map((_, seat) => [String(seat), nameAt({ seats }, seat)]);
