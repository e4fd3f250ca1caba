/** What lies on the mat at a given entry, in a live game or a replay. */

import { h } from "../vendor/preact.js";
import { Hand } from "./hand.js";
import { Show } from "./show.js";

/** @import { Game, StageProps } from "./types.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * @param {Game} game
 * @param {StageProps} props
 * @param {import("./hand.js").Choice} choice
 * @param {{keypad?: ComponentChildren, claim?: number | null}} [claiming]
 */
export function sceneOf(game, props, choice, claiming) {
  const { table } = props;
  const { deal } = table;
  if (deal.show.length)
    return { stage: h(Show, { table, places: game.places(table), ...claiming }) };
  const stage = h(game.Stage, props);
  if (!deal.number) return { stage };
  if (game.Hands) return { stage, hand: h(game.Hands, { table, choice }) };
  const beside = game.BesideHand && h(game.BesideHand, props);
  return { stage, hand: h(Hand, { cards: deal.hand, choice }, beside) };
}
