/**
 * The browser's history always reads: Home, then a table if one is open, then a step for each sheet.
 * So Back lifts a sheet or returns Home, however the table was reached, and nothing is reloaded.
 */

import { address } from "./addresses.js";

/** What is kept with a step. Home has no `game`. @typedef {{game?: string, sheets?: number}} Step */

const moves = new EventTarget();
/** The game that the page has been told to show. @type {string | undefined} */
let shown;

/** @returns {Step} */
export const step = () => history.state ?? {};

export const sheetSteps = () => step().sheets ?? 0;

/** Adds or takes back steps until there are so many above Home or the table. @param {number} sheets */
export async function setSheetSteps(sheets) {
  while (sheetSteps() < sheets) history.pushState({ ...step(), sheets: sheetSteps() + 1 }, "");
  if (sheetSteps() === sheets) return;
  history.go(sheets - sheetSteps());
  await new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
}

/** Makes this step a table's, with Home beneath it. @param {string} game @param {string} place */
export function markTable(game, place) {
  shown = game;
  if (step().game) return history.replaceState({ ...step(), game }, "", address(place));
  history.replaceState(null, "", address("/home"));
  history.pushState({ game }, "", address(place));
}

/** Makes this step Home's, as it is when the address has no game to show. */
export function markHome() {
  shown = undefined;
  if (step().game) history.replaceState(null, "", address("/home"));
}

/** So that a reload, or Back from another page, opens the review again. @param {string | null} id */
export function markReview(id) {
  const url = new URL(location.href);
  if (id) url.searchParams.set("review", id);
  else url.searchParams.delete("review");
  history.replaceState(history.state, "", url);
}

/** @param {string} id */
export const tableOf = (id) => address(`/game/${id}`);

/** @param {string} id */
export async function goToTable(id) {
  await setSheetSteps(0);
  markTable(id, `/game/${id}`);
  moves.dispatchEvent(new Event("move"));
}

export async function goHome() {
  if (step().game) history.go(-1 - sheetSteps());
  else await setSheetSteps(0);
}

/** A link to a table, which a plain press follows without a reload. @param {string} id */
export const linkToTable = (id) => ({
  href: tableOf(id),
  onClick(/** @type {MouseEvent} */ click) {
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    goToTable(id);
  },
});

/** @param {() => void} listener told whenever the page is to show another table, or Home */
export const onMove = (listener) => moves.addEventListener("move", listener);

// Before any other listener, or a table that is being left would mark the new step as its own.
addEventListener("popstate", () => step().game !== shown && moves.dispatchEvent(new Event("move")));
