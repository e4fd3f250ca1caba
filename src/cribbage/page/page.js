/** A game's page: the table, and whatever is opened over it. */

import { Session } from "./game/session.js";
import { changeSettings, settings } from "./lib/settings.js";
import { hearOf } from "./lib/turns.js";
import { Panel } from "./panels/panel.js";
import { useGuide } from "./table/guide.js";
import { Live } from "./table/live.js";
import { useOverlay } from "./table/overlay.js";
import { Replay } from "./table/replay.js";
import { Welcome } from "./table/welcome.js";
import { useEffect, useMemo, useReducer } from "./vendor/hooks.js";
import { h } from "./vendor/preact.js";

/** @import { Kind } from "./game/types.js" */
/** @import { Controls, Cover, Game } from "./table/types.js" */

const DAMAGED_LINK = "That link to a shuffle is damaged. Ask for it to be sent again.";

/** @param {Game} game @param {() => void} onOpen */
function useSession(game, onOpen) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const session = useMemo(() => new Session(game.kind, () => redraw(null)), []);
  useEffect(() => {
    session.open().then(onOpen);
    const catchUp = () => document.hidden || session.refresh();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);
  return session;
}

/**
 * @param {{game: Game, games: Record<Kind, Game>}} props the page's own game, and both for replays
 */
export function Page({ game, games }) {
  const overlay = useOverlay();
  const { panel, replay } = overlay;
  const guide = useGuide(game);
  const linked = useMemo(() => game.link?.receive(), []);
  const session = useSession(game, () => {
    if (linked === "damaged") session.say(DAMAGED_LINK);
    else if (linked && session.view) controls.open("new-game");
  });
  const { view } = session;

  // The game on the table can be deleted from the history, or replaced by another device's.
  const changesGames = panel?.name === "history" || panel?.name === "devices";
  useEffect(() => (changesGames ? () => void session.refresh() : undefined), [changesGames]);
  useEffect(() => void (view && hearOf(view)), [view]);

  /** @param {object} terms @param {boolean} guided */
  async function begin(terms, guided) {
    overlay.clear();
    if (!(await session.start(terms))) return false;
    if (guided) guide.begin();
    else guide.leave();
    return true;
  }

  /** @type {Controls} */
  const controls = {
    open: (name, about) => overlay.open({ name, id: view?.id, game: game.kind, ...about }),
    close: overlay.clear,
    replay: ({ view, ...request }) => overlay.openReplay({ request, game: games[view.game], view }),
    async start({ shuffle, ...chosen } = {}, guided = false) {
      changeSettings(chosen);
      if (await begin(game.terms({ ...settings(), shuffle }, guided), guided)) game.link?.forget();
    },
    follow: (terms) => begin(terms, false),
  };

  /** Given the beats told so far, so that the log does not run ahead of the table. @type {Cover} */
  const cover =
    panel &&
    ((table, beats) =>
      h(Panel, { panel, game, view, table, beats, controls, onClose: overlay.lift }));

  if (replay) {
    const label = replay.from?.name === "proof" ? "Back to the proof" : "Back to the review";
    const back = { label, run: overlay.lift };
    return h(Replay, { key: replay.request, ...replay, controls, back, cover });
  }
  if (!view) return h(Welcome, { game, session, controls, cover });
  return h(Live, { key: view.id, game, session, view, controls, guide, cover });
}
