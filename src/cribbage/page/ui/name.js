/** A person's name: it runs in its own direction, and is cut short where there is no room. */

import { h } from "../vendor/preact.js";

/** @param {string} name */
export const named = (name) => h("bdi", { class: "named" }, name);

/** "Ann’s", which no line may end in the middle of. @param {string} name */
export const possessive = (name) => h("span", { class: "possessive" }, named(name), "’s");

/** As one run of words, even in a button. @param {string} before @param {string} name */
export const aboutName = (before, name, after = "") => h("span", null, before, named(name), after);
