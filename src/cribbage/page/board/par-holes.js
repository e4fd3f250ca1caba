/** The par holes of a board, for a player who wants them marked. */

import { get } from "../api.js";
import { useSettings } from "../lib/settings.js";
import { useEffect, useState } from "../vendor/hooks.js";

/**
 * @param {number | false} target false for a game that has no par
 * @returns {(dealer: boolean) => number[]} the holes to begin a deal on
 */
export function useParHoles(target) {
  const wanted = useSettings().parHoles && target;
  const [known, setKnown] = useState({
    target: 0,
    holes: /** @type {import("../wire.js").ParHole[]} */ ([]),
  });
  useEffect(() => {
    // A board without its marks is still a board.
    if (wanted)
      get(`/api/par?target=${wanted}`).then(
        ({ holes }) => setKnown({ target: wanted, holes }),
        () => null,
      );
  }, [wanted]);
  const holes = known.target === wanted ? known.holes : [];
  return (dealer) => holes.filter((par) => par.dealer === dealer).map((par) => par.hole);
}
