/** A game's page: the table, and whatever is opened over it. */

import { Session } from "./game/session.js";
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
  const [{ panel, replay }, show] = useOverlay();
  const guide = useGuide(game);
  const session = useSession(game, () => {
    if (session.view && game.linked()) controls.open("new-game");
  });
  const { view } = session;

  // The game on the table can be deleted from the history.
  useEffect(
    () => (panel?.name === "history" ? () => void session.refresh() : undefined),
    [panel?.name],
  );

  /** @type {Controls} */
  const controls = {
    open: (name, about) =>
      show({ replay, panel: { name, id: view?.id, game: game.kind, ...about } }),
    close: () => show({}),
    replay: ({ view, ...request }) =>
      show({ replay: { request, game: games[view.game], view, from: panel } }),
    async start(options = {}, guided = false) {
      show({});
      const started = await session.start({ ...game.rules(guided), ...options });
      if (!started) return;
      if (location.search) history.replaceState(null, "", location.pathname);
      if (guided) guide.begin();
      else guide.leave();
    },
  };

  /** Given the beats told so far, so that the log does not run ahead of the table. @type {Cover} */
  const cover =
    panel &&
    ((beats) => h(Panel, { panel, game, view, beats, controls, onClose: () => show({ replay }) }));

  if (replay) {
    const label = replay.from?.name === "proof" ? "Back to the proof" : "Back to the review";
    const back = { label, run: () => show({ panel: replay.from }) };
    return h(Replay, { key: replay.request, ...replay, controls, back, cover });
  }
  if (!view) return h(Welcome, { game, session, controls, cover });
  return h(Live, { key: view.id, game, session, view, controls, guide, cover });
}
