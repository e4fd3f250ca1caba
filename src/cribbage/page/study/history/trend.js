/** A figure game by game: its line, with a dot for each game or a band for its range. */

import { h } from "../../vendor/preact.js";
import { day } from "../parts/words.js";

/**
 * @param {object} props
 * @param {{date: string | null, line: number, dot?: number, low?: number, high?: number}[]} props.games
 * @param {[bottom: number, top: number]} props.scale
 * @param {(figure: number) => string} props.written
 * @param {string} props.label for those who cannot see it
 */
export function Trend({ games, scale: [bottom, top], written, label }) {
  const x = (/** @type {number} */ at) => (100 * (at + 0.5)) / games.length;
  const y = (/** @type {number} */ figure) => (100 * (top - figure)) / (top - bottom);
  /** @param {"line" | "low" | "high"} name */
  const points = (name) => games.map((game, at) => `${x(at)},${y(game[name] ?? game.line)}`);
  const dots = games.map(
    ({ dot }, at) =>
      dot !== undefined && h("i", { style: { left: `${x(at)}%`, top: `${y(dot)}%` } }),
  );
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    h(
      "div",
      { class: "chart-scale" },
      [top, (top + bottom) / 2, bottom].map((mark) => h("span", null, written(mark))),
    ),
    h(
      "div",
      { class: "plot trend-plot" },
      dots,
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polygon", { points: [...points("low"), ...points("high").reverse()].join(" ") }),
        h("path", { class: "rules", d: "M0 50H100" }),
        h("polyline", { points: points("line").join(" ") }),
      ),
    ),
    h("div", { class: "chart-foot apart" }, h("span", null, day(games[0].date)), "Latest"),
  );
}
