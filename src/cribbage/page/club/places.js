/** A screen's address is a list of words after the #, so that a reload and Back both keep the place. */

import { useEffect, useState } from "../vendor/hooks.js";

/** @typedef {string[]} Place */

/** @param {Place} place */
export const hrefOf = (place) => `#${place.map(encodeURIComponent).join("/")}`;

/** @returns {Place} */
function placeNow() {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [""];
  }
}

/** An open sheet gives up its step of the history, and so does a tab. @param {Place} place */
export function goTo(place, replace = Boolean(history.state)) {
  history[replace ? "replaceState" : "pushState"](null, "", hrefOf(place));
  dispatchEvent(new Event("hashchange"));
}

export const toTheTop = () => document.querySelector("main")?.scrollTo(0, 0);

export function usePlace() {
  const [place, setPlace] = useState(placeNow);
  useEffect(() => {
    function look() {
      setPlace(placeNow());
      toTheTop();
    }
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  return place;
}
