/** The page: Home or a table, and whatever is opened over it. */

import { familyOf } from "./game/seats.js";
import { familyHere, useVisit } from "./game/visit.js";
import { Home } from "./home/home.js";
import { useGames } from "./home/watch.js";
import { markReview, onMove } from "./lib/navigation.js";
import { changeSettings, settings } from "./lib/settings.js";
import { hearOf } from "./lib/turns.js";
import { Panel } from "./panels/panel.js";
import { beginGuide, useGuide } from "./table/guide.js";
import { Live } from "./table/live.js";
import { useOverlay } from "./table/overlay.js";
import { Placeholder } from "./table/placeholder.js";
import { useFetched } from "./ui/fetched.js";
import { useEffect, useLayoutEffect, useMemo, useReducer } from "./vendor/hooks.js";
import { h } from "./vendor/preact.js";

/** @import { Family } from "./game/types.js" */
/** @import { Controls, Game } from "./table/types.js" */
/** @import { View } from "./wire.js" */

/** @typedef {{games: Record<Family, Game>}} PageProps */

const DAMAGED_LINK = "That link to a shuffle is damaged. Ask for it to be sent again.";

/** Other pages link to a game's review. The step beneath its sheet must not open it again. */
function takeLinkedReview() {
  const id = new URLSearchParams(location.search).get("review");
  if (id) history.replaceState(null, "", location.pathname);
  return id;
}

async function loadMultiplayer() {
  const multiplayer = await import("./multiplayer/table.js");
  await multiplayer.styled;
  return multiplayer;
}

async function loadRoundTable() {
  const { game, styled } = await import("./cribbage/round/game.js");
  await styled;
  return game;
}

/** @param {PageProps} props */
export function Page(props) {
  const [visits, moveOn] = useReducer((count) => count + 1, 0);
  useEffect(() => onMove(() => moveOn(null)), []);
  return h(Visit, { key: visits, ...props });
}

/** @param {PageProps} props */
function Visit({ games }) {
  const overlay = useOverlay();
  const { panel, replay } = overlay;
  const linked = useMemo(() => games[familyHere()].link?.receive(), []);
  const review = useMemo(takeLinkedReview, []);
  const { session, atTable, known, sit } = useVisit(
    Boolean(linked || review),
    Boolean(panel || replay),
  );
  const view = atTable ? session.view : null;
  const game = games[session.kind];
  const going = useGames(atTable);
  const guide = useGuide(game, view);
  const [round, untilRound, noRound] = useFetched(
    [view, replay?.view].some((one) => one && one.seats.length > 2) && loadRoundTable,
  );
  /** @param {View} of */
  const gameOf = (of) => (of.seats.length > 2 ? round : games[familyOf(of)]);
  const [multiplayer, meanwhile, unfetched] = useFetched(view?.solo === false && loadMultiplayer);
  // Fetched with the sheets that lead to it, so that it opens at once.
  const studying = panel?.name === "review" || panel?.name === "proof";
  const [replays, untilReplays] = useFetched(studying && (() => import("./table/replay.js")));

  useEffect(() => {
    if (linked === "damaged") session.say(DAMAGED_LINK);
    if (review) controls.open("review", { id: review });
  }, []);
  const reviewed = panel?.name === "review" && panel.id;
  useLayoutEffect(() => {
    if (!reviewed) return;
    markReview(reviewed);
    return () => markReview(null);
  }, [reviewed]);
  // A game can be deleted or put away, and another device's can arrive.
  const changesGames = ["history", "review", "devices", "put-away"].includes(panel?.name ?? "");
  const catchUp = () => void (atTable ? session.refresh() : going.reload());
  useEffect(() => (changesGames ? catchUp : undefined), [changesGames]);
  useEffect(() => hearOf(view ?? null), [view]);

  /** @param {object} terms @param {boolean} guided */
  async function begin(terms, guided) {
    await overlay.clear();
    if (!(await session.start(terms)) || !session.view) return false;
    if (guided) beginGuide(session.view);
    sit();
    return true;
  }

  /** @type {Controls} */
  const controls = {
    open: (name, about) =>
      overlay.open({ name, id: view?.id, game: view?.game ?? game.kind, ...about }),
    close: overlay.clear,
    replay: ({ view, ...request }) => overlay.openReplay({ request, view }),
    async start({ family = game.kind, guided = false, shuffle, ...chosen } = {}) {
      const { terms, link } = games[family];
      changeSettings(chosen);
      if (await begin(terms({ ...settings(), shuffle }, guided), guided)) link?.forget();
    },
    follow: (terms) => begin(terms, false),
    rematch: () => session.rematch(),
    arrange: (move) => session.move(move),
    quit(moves, seat) {
      overlay.clear();
      if (guide.on) guide.leave();
      session.quit(moves, seat);
    },
  };

  /** @param {object} [told] the table and its entries so far, so that the log does not run ahead */
  const sheet = (told) =>
    panel &&
    h(Panel, { panel, games, game, view, controls, onClose: overlay.closeSheets, ...told });
  /** @type {import("./table/types.js").Cover} */
  const cover = panel && ((table, entries) => sheet({ table, entries }));

  const props = { game, session, controls, cover };
  if (replay) {
    const game = gameOf(replay.view);
    if (!replays || !game)
      return h(Placeholder, { ...props, trouble: game ? untilReplays : untilRound });
    const label = replay.from?.name === "proof" ? "Back to the proof" : "Back to the review";
    const back = { label, run: overlay.lift };
    return h(replays.Replay, { key: replay.request, ...replay, game, controls, back, cover });
  }
  if (!atTable) return [h(Home, { game, session, controls, going, known }), sheet()];
  if (!view) return h(Placeholder, props);
  const Table = view.solo ? Live : multiplayer?.MultiplayerTable;
  const played = gameOf(view);
  const trouble = unfetched ? meanwhile : noRound && untilRound;
  if (!Table || !played) return h(Placeholder, { ...props, trouble });
  return h(Table, { key: view.id, ...props, game: played, view, guide });
}
