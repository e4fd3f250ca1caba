/** A part of the page that is fetched only when it is needed. */

import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * @template T
 * @param {(() => Promise<T>) | false | undefined} load
 * @returns {[module: T | null, meanwhile: ComponentChildren, failed: boolean]}
 */
export function useFetched(load) {
  const [module, setModule] = useState(/** @type {T | null} */ (null));
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (load) load().then(setModule, () => setFailed(true));
  }, [Boolean(load)]);
  if (!failed) return [module, h("p", { role: "status" }, "One moment…"), failed];
  // A browser never asks twice for a module that failed, so only a reload will do.
  const apology = [
    h("p", { role: "alert" }, "This page could not be fetched from the server. Your game is safe."),
    h("button", { type: "button", class: "button", onClick: () => location.reload() }, "Try again"),
  ];
  return [null, apology, failed];
}
