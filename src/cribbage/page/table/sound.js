/** Small sounds, made on the spot: a card on baize, a peg in wood. */

import { settings } from "../lib/settings.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound begin only in answer to the player.
addEventListener("click", wake, true);

function wake() {
  if (!settings().sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

/**
 * A burst of noise through a filter.
 * @param {number} pitch
 * @param {number} ring
 * @param {number} seconds
 * @param {number} after
 */
function knock(pitch, ring, seconds, after) {
  if (!audio) return;
  const length = Math.round(audio.sampleRate * seconds);
  const buffer = new AudioBuffer({ length, sampleRate: audio.sampleRate });
  const fading = (/** @type {number} */ at) => (Math.random() * 2 - 1) * (1 - at / length) ** 3;
  buffer.getChannelData(0).set(Array.from({ length }, (_, at) => fading(at)));
  const source = new AudioBufferSourceNode(audio, { buffer });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: ring }))
    .connect(new GainNode(audio, { gain: 0.5 * Math.sqrt(ring) }))
    .connect(audio.destination);
  source.start(audio.currentTime + after);
}

/** @param {number} cards */
function slide(cards) {
  for (let card = 0; card < cards; card += 1) knock(2400, 0.7, 0.08, card * 0.05);
}

/** @param {number} holes */
function walk(holes) {
  for (let hole = 0; hole < holes; hole += 1) knock(900 + 25 * hole, 14, 0.04, 0.15 + hole * 0.06);
}

/** @param {import("../game/types.js").Entry | undefined} entry */
export function sound(entry) {
  if (!entry || !settings().sound) return;
  if ("points" in entry) walk(entry.points);
  else if ("card" in entry) slide(1);
  else if ("size" in entry) slide(entry.size);
}
