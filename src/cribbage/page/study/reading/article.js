/** Articles are written as HTML. Here their sections become folds, and their examples cards. */

import { get } from "../../api.js";
import { address } from "../../lib/addresses.js";
import { isWholePage, notOurServer } from "../../lib/http.js";
import { h } from "../../vendor/preact.js";
import { Fold } from "../parts/sections.js";
import { EXAMPLES } from "./examples.js";

/** @import { ComponentChild } from "../../vendor/preact.js" */

/** @typedef {ComponentChild} Drawing */

/** @param {string} name @returns {Promise<Drawing[]>} */
export const loadArticle = async (name) => [...(await loadHtml(name)).childNodes].map(draw);

/** With each passage that it shares with others in its place. @param {string} name */
async function loadHtml(name) {
  const text = await get(new URL(`./${name}.html`, import.meta.url).href);
  if (isWholePage(text)) throw notOurServer();
  const { body } = new DOMParser().parseFromString(text, "text/html");
  const passages = [...body.querySelectorAll("shared-passage")].map(async (mark) =>
    mark.replaceWith(...(await loadHtml(mark.getAttribute("name") ?? "")).children),
  );
  await Promise.all(passages);
  return body;
}

/** @param {Node} node @returns {Drawing} */
function draw(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return null;
  if (node.localName === "section") return drawSection(node);
  const attributes = Object.fromEntries([...node.attributes].map((a) => [a.name, a.value]));
  if (attributes.href?.startsWith("/")) attributes.href = address(attributes.href);
  const children = [...node.childNodes].map(draw);
  const example = EXAMPLES[node.localName];
  return example ? h(example, attributes, children) : h(node.localName, attributes, children);
}

/** @param {Element} section */
function drawSection(section) {
  const [heading, ...body] = section.children;
  const first = section.matches(":first-of-type");
  return h(Fold, { title: heading.textContent ?? "", open: first }, body.map(draw));
}
