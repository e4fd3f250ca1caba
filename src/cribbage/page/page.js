/** A game's page: the table, and whatever is opened over it. */

import { isHomeGame } from "./game/kinds.js";
import { familyOf } from "./game/seats.js";
import { Session } from "./game/session.js";
import { address, here } from "./lib/addresses.js";
import { changeSettings, settings } from "./lib/settings.js";
import { hearOf } from "./lib/turns.js";
import { Panel } from "./panels/panel.js";
import { useGuide } from "./table/guide.js";
import { Live } from "./table/live.js";
import { useOverlay } from "./table/overlay.js";
import { Placeholder } from "./table/placeholder.js";
import { Welcome } from "./table/welcome.js";
import { useFetched } from "./ui/fetched.js";
import { useEffect, useMemo, useReducer } from "./vendor/hooks.js";
import { h } from "./vendor/preact.js";

/** @import { Family } from "./game/types.js" */
/** @import { Controls, Cover, Game } from "./table/types.js" */
/** @import { View } from "./wire.js" */

const DAMAGED_LINK = "That link to a shuffle is damaged. Ask for it to be sent again.";

const A_GAME = /^\/game\/([^/]+)/;
/** @type {Record<Family, string>} */
const HOMES = { "two-player": "/", solitaire: "/solitaire" };

/**
 * Other pages link to a game's review, or to the list of games. It opens once, and not at every reload.
 * @param {Controls} controls
 */
function openLinkedSheet(controls) {
  const [linked, id] = /^\?(?:games|review=([\w-]+))$/.exec(location.search) ?? [];
  if (!linked) return;
  history.replaceState(null, "", location.pathname);
  if (id) controls.open("review", { id });
  else controls.open("people");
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

/** The address names the game on the table, unless it is the one at home. @param {Session} session */
function useAddress({ id, kind }) {
  useEffect(() => {
    const path = id ? `/game/${id}` : HOMES[kind];
    const keep = () =>
      (id || A_GAME.test(here())) && history.replaceState(history.state, "", address(path));
    keep();
    addEventListener("popstate", keep);
    return () => removeEventListener("popstate", keep);
  }, [id]);
}

/** @param {Family} kind @param {() => void} onOpen */
function useSession(kind, onOpen) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const session = useMemo(
    () => new Session(kind, A_GAME.exec(here())?.[1] ?? null, () => redraw(null)),
    [],
  );
  useAddress(session);
  useEffect(() => {
    session.open().then(onOpen);
    const catchUp = () => document.hidden || session.refresh();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);
  return session;
}

/**
 * @param {{kind: Family, games: Record<Family, Game>}} props the kind is the address's, unless that names a game
 */
export function Page({ kind, games }) {
  const overlay = useOverlay();
  const { panel, replay } = overlay;
  const linked = useMemo(() => games[kind].link?.receive(), []);
  const session = useSession(kind, () => {
    if (linked === "damaged") session.say(DAMAGED_LINK);
    else if (linked && session.view) controls.open("new-game");
    openLinkedSheet(controls);
  });
  const { view, current } = session;
  const [round, untilRound, noRound] = useFetched(
    [view, replay?.view].some((one) => one && one.seats.length > 2) && loadRoundTable,
  );
  /** @param {View} of */
  const gameOf = (of) => (of.seats.length > 2 ? round : games[familyOf(of)]);
  const game = games[session.kind];
  const guide = useGuide(game, !view || isHomeGame(view));
  const [multiplayer, meanwhile, unfetched] = useFetched(view?.solo === false && loadMultiplayer);
  // Fetched with the sheets that lead to it, so that it opens at once.
  const studying = panel?.name === "review" || panel?.name === "proof";
  const [replays, untilReplays] = useFetched(studying && (() => import("./table/replay.js")));

  const choosing = panel?.name === "new-game";
  useEffect(() => void (view && session.lookForCurrent()), [choosing, view?.id]);
  /** One press on an old game's last screen must not give up the game in progress. */
  async function mustAsk() {
    if (choosing || !view || !isHomeGame(view)) return false;
    if (session.current === undefined) await session.lookForCurrent();
    return session.current && session.current !== session.view && !session.current.over;
  }

  // The game on the table can be deleted from the history, or replaced by another device's.
  const changesGames = panel?.name === "history" || panel?.name === "devices";
  useEffect(() => (changesGames ? () => void session.refresh() : undefined), [changesGames]);
  useEffect(() => void (view && hearOf(view)), [view]);

  /** @param {object} terms @param {boolean} guided */
  async function begin(terms, guided) {
    if (await mustAsk()) return controls.open("new-game");
    overlay.clear();
    if (!(await session.start(terms))) return false;
    if (guided) guide.begin();
    else guide.leave();
    return true;
  }

  /** @type {Controls} */
  const controls = {
    open: (name, about) =>
      overlay.open({ name, id: view?.id, game: view?.game ?? game.kind, ...about }),
    close: overlay.clear,
    replay: ({ view, ...request }) => overlay.openReplay({ request, view }),
    async start({ shuffle, match, form, ...chosen } = {}, guided = false) {
      changeSettings(chosen);
      if (await begin(game.terms({ ...settings(), shuffle, match, form }, guided), guided))
        game.link?.forget();
    },
    follow: (terms) => begin(terms, false),
    async rematch() {
      if (await mustAsk()) return controls.open("new-game");
      if (guide.on) guide.leave();
      session.rematch();
    },
    arrange: (move) => session.move(move),
    quit(how) {
      overlay.clear();
      if (guide.on) guide.leave();
      session.quit(how);
    },
  };

  /** Given the entries told so far, so that the log does not run ahead of the table. @type {Cover} */
  const cover =
    panel &&
    ((table, entries) =>
      h(Panel, {
        panel,
        game,
        view,
        current,
        table,
        entries,
        controls,
        onClose: overlay.closeSheets,
      }));

  const props = { game, session, controls, cover };
  if (replay) {
    const game = gameOf(replay.view);
    if (!replays || !game)
      return h(Placeholder, { ...props, trouble: game ? untilReplays : untilRound });
    const label = replay.from?.name === "proof" ? "Back to the proof" : "Back to the review";
    const back = { label, run: overlay.lift };
    return h(replays.Replay, { key: replay.request, ...replay, game, controls, back, cover });
  }
  if (!view) return h(session.id ? Placeholder : Welcome, props);
  const Table = view.solo ? Live : multiplayer?.MultiplayerTable;
  const played = gameOf(view);
  const trouble = unfetched ? meanwhile : noRound && untilRound;
  if (!Table || !played) return h(Placeholder, { ...props, trouble });
  return h(Table, { key: view.id, ...props, game: played, view, guide });
}
