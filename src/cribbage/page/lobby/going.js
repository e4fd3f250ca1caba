/** Going to a table. */

import { address } from "../lib/addresses.js";
import { changeSettings } from "../lib/settings.js";

/** @param {string} id */
export const tableOf = (id) => address(`/game/${id}`);

/**
 * In place of the sheet or invitation that led there, so that Back does not return to it.
 * @param {string} id
 * @param {Partial<import("../lib/settings.js").Settings>} names to remember
 * @returns {Promise<never>} never settled, so that its button stays busy until the page has gone
 */
export function sitDown(id, names) {
  changeSettings({ ...names, company: true });
  location.replace(tableOf(id));
  return new Promise(() => {});
}

/** A link in a sheet, which likewise takes the sheet's step in the history. @param {string} href */
export const leavingFor = (href) => ({
  href,
  onClick(/** @type {MouseEvent} */ click) {
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    location.replace(href);
  },
});
