/** A person's name: it runs in its own direction, and is cut short where there is no room. */

import { h } from "../vendor/preact.js";

/** @param {string} name */
export const named = (name) => h("bdi", { class: "named" }, name);

/** A name and the words after it. No line may begin with its "’s" or its stop. @param {string} name @param {string} after */
export function nameThen(name, after) {
  const [ending] = after.split(" ");
  return [h("span", { class: "unbroken" }, named(name), ending), after.slice(ending.length)];
}

/** As one run of words, even in a button. @param {string} before @param {string} name */
export const aboutName = (before, name, after = "") =>
  h("span", null, before, nameThen(name, after));
