/** While the page is open, it keeps the icon's count, and takes away notifications that have had their use. */

import { get } from "../api.js";
import { here } from "../lib/addresses.js";
import { awaitsPlayer, hearOfAll, onTurns } from "../lib/turns.js";

/** @import { ListedGame } from "../device/game-list.js" */

/** A notification's tag is its game's id. @param {(notification: Notification) => boolean} isSpent */
async function close(isSpent) {
  if (document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const one of (await registration?.getNotifications()) ?? []) if (isSpent(one)) one.close();
}

const closeForTable = () => close(({ tag }) => here() === `/game/${tag}`);

/** @param {() => boolean} isOn */
export function tidyNotifications(isOn) {
  // The table alone does not know how many other games wait.
  let listed = false;

  async function look() {
    const [askedAt, before] = [performance.now(), Date.now()];
    /** @type {{games?: ListedGame[]}} */
    const { games } = await get("/api/games").catch(() => ({}));
    if (!games || games.some((game) => game.unreachable && !game.on_device)) return;
    listed = true;
    hearOfAll(games, askedAt);
    // Apple's devices are not told of a move that was made on another.
    const news = games.filter((game) => game.over || awaitsPlayer(game)).map(({ id }) => id);
    await close(({ tag, data }) => data.shown < before && !news.includes(tag));
  }

  onTurns((count) => {
    closeForTable();
    if (listed && isOn()) navigator.setAppBadge?.(count).catch(() => {});
  });
  const catchUp = () => Promise.all([closeForTable(), look()]);
  catchUp();
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  // The service worker says when a message has come.
  navigator.serviceWorker.addEventListener("message", catchUp);
}
