/** A sheet takes a step of the browser's history, so that Back closes it. */

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/** @template T @param {T | null} none null, with the type of what can be open */
export function useSheet(none) {
  const [sheet, setSheet] = useState(none);
  const stepping = useRef(false);

  function keepInStep() {
    if (stepping.current || Boolean(sheet) === Boolean(history.state)) return;
    if (sheet) return history.pushState(1, "");
    stepping.current = true;
    history.back();
  }

  useLayoutEffect(() => {
    function onStep() {
      if (!stepping.current) return setSheet(null);
      // Another sheet may have opened while the browser was going back.
      stepping.current = false;
      keepInStep();
    }
    keepInStep();
    addEventListener("popstate", onStep);
    return () => removeEventListener("popstate", onStep);
  }, [sheet]);
  return { sheet, show: setSheet };
}
