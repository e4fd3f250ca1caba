/** Home: every game that is going, one main action, and the ways to everything else. */

import { PegMark } from "../board/peg.js";
import { isUsualGame } from "../game/kinds.js";
import { familyOf } from "../game/seats.js";
import { serverless } from "../lib/addresses.js";
import { useSettings } from "../lib/settings.js";
import { recall } from "../lib/storage.js";
import { ActionButton } from "../table/frame.js";
import { Notice } from "../table/talk.js";
import { useFetched } from "../ui/fetched.js";
import { Icon } from "../ui/icon.js";
import { useEffect, useReducer, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { isListed } from "./listed.js";
import { Spread } from "./spread.js";
import { Ways, WaysToStudy } from "./ways.js";

/** @import { Session } from "../game/session.js" */
/** @import { Controls, Game } from "../table/types.js" */
/** @import { Games } from "./watch.js" */

const BEST_HAND = ["5H", "5C", "5D", "JS", "5S"];
const KEPT_HERE = " This browser keeps your games, unless its window is private.";

async function loadList() {
  const { GameList, styled } = await import("./list.js");
  await styled;
  return { GameList };
}

/** The pegboard is another page, which may have changed its game by the time that this one is seen. */
function usePegged() {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    const look = () => redraw(null);
    const events = ["pageshow", "storage"];
    for (const type of events) addEventListener(type, look);
    return () => {
      for (const type of events) removeEventListener(type, look);
    };
  }, []);
  const used = recall("pegboard", null) !== null;
  const [module, , failed] = useFetched(used && (() => import("./pegged.js")));
  const row = module?.peggedRow();
  function onPutAway() {
    row?.putAway();
    redraw(null);
  }
  return { pegged: row && { ...row, onPutAway }, pegsKnown: !used || module || failed };
}

/** A strip of the board, with the name cut into it. @param {{controls: Controls}} props */
function Masthead({ controls }) {
  const title = useRef(/** @type {HTMLElement | null} */ (null));
  // Whatever was pressed to come here has gone.
  useEffect(() => title.current?.focus(), []);
  return h(
    "header",
    { class: "masthead" },
    h(
      "div",
      { class: "plaque" },
      h("span", { class: "street" }, h(PegMark, { look: "you" })),
      h("h1", { ref: title, tabIndex: -1 }, "Fifteen Two"),
      h("span", { class: "street" }, h(PegMark, { look: "rival" })),
    ),
    h(
      "button",
      { type: "button", class: "button quiet", onClick: () => controls.open("more") },
      h(Icon, { name: "menu" }),
      "More",
      recall("upgrade", null) && h("span", { class: "turns" }, "new"),
    ),
  );
}

/** For one who has no game going. @param {{game: Game, controls: Controls}} props */
const Greeting = ({ game, controls }) =>
  h(
    "div",
    { class: "greeting" },
    h(Spread, { cards: BEST_HAND }),
    h("p", null, game.invitation(useSettings()), serverless && KEPT_HERE),
    h(
      "button",
      { type: "button", class: "button on-felt", onClick: () => controls.start({ guided: true }) },
      h(Icon, { name: "steps" }),
      "Teach me",
    ),
  );

/**
 * @param {object} props
 * @param {Game} props.game the one that the main action starts
 * @param {Session} props.session
 * @param {Controls} props.controls
 * @param {Games} props.going
 * @param {boolean} props.known false while the address may yet open on a game in progress
 */
export function Home({ game, session, controls, going, known }) {
  const choices = useSettings();
  const games = going.games?.filter(isListed) ?? [];
  const { pegged, pegsKnown } = usePegged();
  const any = games.length > 0 || Boolean(pegged);
  const [list, meanwhile, unfetched] = useFetched(any && loadList);
  const idle = known && !session.starting;

  function onTheFelt() {
    if (!known || !pegsKnown || !(going.games || going.error)) return null;
    if (!any) return going.games && h(Greeting, { game, controls });
    if (!list) return unfetched && meanwhile;
    return h(list.GameList, { games, pegged, controls, onChange: going.reload });
  }

  // It must not be taken for the way back to a game on the list.
  const another = games.some((one) => !one.over && isUsualGame(one) && familyOf(one) === game.kind);
  const terms = (another ? "New game · " : "") + game.summary(choices);
  const start = [h("span", null, game.play), " ", h("small", null, terms)];
  const trouble = going.error && `Your games cannot be listed just now. ${going.error}`;
  return h(
    "main",
    { class: "home-screen", "data-waiting-for": idle ? "start" : "nothing" },
    h(Masthead, { controls }),
    h(
      "div",
      { class: "felt" },
      h(
        "div",
        { class: "going" },
        onTheFelt(),
        known &&
          h(
            "button",
            { type: "button", class: "paste", onClick: () => controls.open("paste") },
            "Been sent a link? ",
            h("u", null, "Paste it here"),
          ),
      ),
      h(
        "div",
        { class: "starts" },
        h(Notice, { text: session.notice || trouble || "" }),
        h(
          "div",
          { class: "main-way" },
          h(ActionButton, {
            place: "main",
            action: idle
              ? { label: start, run: () => controls.start() }
              : { label: known ? "Shuffling…" : "One moment…" },
          }),
          h(ActionButton, {
            place: "after",
            action: { label: "Options", icon: "settings", run: () => controls.open("new-game") },
          }),
        ),
        h(Ways, { game, controls }),
      ),
    ),
    h(WaysToStudy, { controls }),
  );
}
