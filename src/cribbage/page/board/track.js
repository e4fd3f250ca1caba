/**
 * Where the holes are. The track runs out along the top, back along the bottom, and home up the
 * middle.
 */

export const WIDTH = 560;
export const HEIGHT = 178;
/** The usual boards, by their game holes. A longer one has its holes closer together. */
export const [SHORT_TRACK, LONG_TRACK] = [61, 121];

const [LEFT, RIGHT] = [60, 480];
const [TOP, MIDDLE, BOTTOM] = [42, 96, 150];
const FIVE = 5;
/** The room at each end of a group of five, in holes. */
const MARGIN = 0.36;

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {object} Stretch
 * @property {number} holes
 * @property {(along: number, aside: number) => Point} at from 0 to 1 along, and to the left
 */

/**
 * @param {number} holes
 * @param {number} y
 * @param {number} from
 * @param {number} to
 * @returns {Stretch}
 */
function street(holes, y, from, to) {
  const heading = Math.sign(to - from);
  return { holes, at: (along, aside) => [from + along * (to - from), y - heading * aside] };
}

/**
 * Half a turn clockwise.
 * @param {number} holes
 * @param {number} x
 * @param {number} from
 * @param {number} to
 * @returns {Stretch}
 */
function bend(holes, x, from, to) {
  const heading = Math.sign(to - from);
  return {
    holes,
    at(along, aside) {
      const reach = heading * (Math.abs(to - from) / 2 + aside);
      const angle = along * Math.PI;
      return [x + reach * Math.sin(angle), (from + to) / 2 - reach * Math.cos(angle)];
    },
  };
}

/** @param {number} holes in each of its three streets */
const long = (holes) => ({
  stretches: [
    street(holes, TOP, LEFT, RIGHT),
    bend(10, RIGHT, TOP, BOTTOM),
    street(holes, BOTTOM, RIGHT, LEFT),
    bend(5, LEFT, BOTTOM, MIDDLE),
    street(holes, MIDDLE, LEFT, RIGHT),
  ],
  gameHole: /** @type {Point} */ ([RIGHT + 16, MIDDLE]),
});

const SHORT = {
  stretches: [
    street(25, TOP, LEFT, RIGHT),
    bend(10, RIGHT, TOP, BOTTOM),
    street(25, BOTTOM, RIGHT, LEFT),
  ],
  gameHole: /** @type {Point} */ ([LEFT - 22, BOTTOM]),
};

/** @param {number} target */
export function trackTo(target) {
  const { stretches, gameHole } = target === SHORT_TRACK ? SHORT : long((target - 16) / 3);

  /**
   * @param {number} hole
   * @returns {[Stretch, number]} its stretch, and how many holes of that come before it
   */
  function locate(hole) {
    let before = hole - 1;
    for (const stretch of stretches) {
      if (before < stretch.holes) return [stretch, before];
      before -= stretch.holes;
    }
    throw new RangeError(`there is no hole ${hole}`);
  }

  return {
    gameHole,

    /**
     * Holes 0 and -1 are where the pegs start.
     * @param {number} hole
     * @param {number} aside
     * @returns {Point}
     */
    hole(hole, aside) {
      if (hole >= target) return gameHole;
      if (hole <= 0) return [LEFT - 16 + 18 * hole, TOP - aside];
      const [stretch, before] = locate(hole);
      const withinFive = ((before % FIVE) + 0.5 + MARGIN) / (FIVE + 2 * MARGIN);
      return stretch.at(((Math.floor(before / FIVE) + withinFive) * FIVE) / stretch.holes, aside);
    },

    /** The gap that follows a group of five. @param {number} hole @param {number} aside */
    gapAfter(hole, aside) {
      const [stretch, before] = locate(hole);
      return stretch.at((before + 1) / stretch.holes, aside);
    },
  };
}

/** @typedef {ReturnType<typeof trackTo>} Track */

/** @param {number} first @param {number} last */
export const holesFrom = (first, last) =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, at) => first + at);

/** @param {Point[]} points */
export const pathThrough = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/**
 * A smooth line along a lane.
 * @param {Track} track
 * @param {number} first
 * @param {number} last
 * @param {number} aside
 */
export function pathAlong(track, first, last, aside) {
  const thirds = holesFrom(first * 3, last * 3).map((third) => third / 3);
  return pathThrough(
    thirds.filter((hole) => hole <= 0 || hole >= 1).map((hole) => track.hole(hole, aside)),
  );
}
