/** The list of games: shown at Home, and counted on the way there from a table. */

import { get } from "../api.js";
import { guestAt } from "../lib/occupants.js";
import { settings } from "../lib/settings.js";
import { hearOfAll } from "../lib/turns.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @typedef {import("../device/game-list.js").ListedGame} Listed */
/** @typedef {{games?: Listed[], error?: string, reload: () => Promise<void>}} Games */

const REST_MS = { atHome: 5000, atTable: 30_000 };

/** Without a guest or another device, nobody else can change the list. @param {Listed[]} games */
const mayChange = (games) =>
  settings().linked || games.some((game) => guestAt(game) || game.unreachable);

/** @param {boolean} atTable @returns {Games} */
export function useGames(atTable) {
  const [heard, setHeard] = useState(
    /** @type {{games?: Listed[], error?: string, askedAt: number}} */ ({ askedAt: -1 }),
  );

  async function reload() {
    const askedAt = performance.now();
    const answer = await get("/api/games").catch((error) => ({ error: error.message }));
    if (answer.games) hearOfAll(answer.games, askedAt);
    setHeard((old) => (old.askedAt > askedAt ? old : { games: old.games, ...answer, askedAt }));
  }

  useEffect(() => {
    reload();
    const catchUp = () => document.hidden || reload();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);

  useEffect(() => {
    if (!heard.error && !(heard.games && mayChange(heard.games))) return;
    const timer = setTimeout(reload, atTable || document.hidden ? REST_MS.atTable : REST_MS.atHome);
    return () => clearTimeout(timer);
  }, [heard]);

  return { games: heard.games, error: heard.error, reload };
}
