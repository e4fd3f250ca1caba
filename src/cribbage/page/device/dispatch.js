/** With both a server and a device, which of them answers. Each route's `home` says. */

import { recall, remember } from "../lib/storage.js";
import { findRoute } from "./find-route.js";
import { byUrgency, gamesIn, lastSeen, NO_SERVER } from "./game-list.js";
import { jsonResponse } from "./responses.js";

/** @import { Send } from "../lib/http.js" */
/** @import { HistoryPage } from "../wire.js" */
/** @import { Match } from "./find-route.js" */

/**
 * @typedef {object} Device
 * @property {Send} ask
 * @property {Pick<import("./game-store.js").GameStore, "count" | "has" | "state">} store
 * @property {() => Promise<unknown>} start gives nothing if Python does not start
 * @property {() => string} trouble why Python did not start when it was last tried, if it did not
 * @property {() => Promise<boolean>} uploadFinishedGames
 * @property {() => Promise<Record<string, string | null>>} copiesOnServer
 * @property {() => Promise<typeof import("./club-copies.js")>} clubCode
 */
/** @typedef {{route: Match, path: string, init: RequestInit, askServer: Send, device: Device}} Call */

/** The device's current games that the server has since dealt another in place of. */
const OVERTAKEN = "overtaken";
const WEAK_SIGNAL_MS = 4000;
const GONE = 404;
/** From here up, a status says that the server is away or busy. */
const BAD_GATEWAY = 502;

/** @type {Record<Match["home"], (call: Call) => Promise<Response>>} */
const BY_HOME = {
  game: whereTheGameIs,
  "new-game": startGame,
  "current-game": currentGame,
  both,
  history,
  anywhere,
  club,
  server: (call) => onServer(call),
};

/** @param {Send} askServer @param {Device} device @returns {Send} */
export const dispatcher = (askServer, device) => (path, init) => {
  const route = findRoute(init.method ?? "GET", path);
  if (!route) return askServer(path, init);
  return BY_HOME[route.home]({ route, path, init, askServer, device });
};

/** @param {Call} call */
const onServer = ({ askServer, path, init }) => askServer(path, init);

/** @param {Call} call */
const onDevice = ({ device, path, init }) => device.ask(path, init);

/** @template T @param {Promise<T>} promise @returns {Promise<T | null>} */
function orGiveUp(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, WEAK_SIGNAL_MS, null);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @template T @param {Call} call @param {(call: Call) => Promise<T>} otherwise */
async function serverOrElse(call, otherwise) {
  const heard = onServer(call).then(
    (answer) => (answer.status >= BAD_GATEWAY ? null : answer),
    () => null,
  );
  // Games that are slow to load may yet arrive, so they are not loaded here as well.
  const answer = await (call.init.body instanceof Blob ? heard : orGiveUp(heard));
  return answer ?? otherwise(call);
}

/** @param {Call} call */
function anywhere(call) {
  return serverOrElse(call, onDevice);
}

/** @param {Call} call */
async function whereTheGameIs(call) {
  const { route, device } = call;
  const isOwn = device.store.has(route.id);
  if (!(await isOwn.catch(() => false))) {
    const answer = await onServer(call);
    // The server's games need no store, but a game is not gone until the store says so too.
    if (answer.status === GONE) await isOwn;
    return answer;
  }
  const answer = await onDevice(call);
  const ended = route.method === "POST" && answer.ok && (await answer.clone().json()).over;
  if (ended) device.uploadFinishedGames();
  return answer;
}

/** A game by link needs the server, and so does a replay of a game that it keeps. @param {Call} call */
async function startGame(call) {
  const { store, start } = call.device;
  const { seats, shuffle } = JSON.parse(String(call.init.body));
  if (seats?.includes("invite")) return onServer(call);
  const theirReplay = shuffle?.kind === "replay" && !(await store.has(shuffle.game));
  if (!theirReplay && (await start())) return onDevice(call);
  const { current } = await store.state();
  const answer = await onServer(call);
  const dealt = answer.ok && (await answer.clone().json());
  if (dealt?.solo) {
    const own = current[dealt.seats.length === 1 ? "solitaire" : dealt.game];
    const stillCurrent = overtaken().filter((id) => Object.values(current).includes(id));
    if (own) remember(OVERTAKEN, [...new Set([own, ...stillCurrent])]);
  }
  return answer;
}

/** An earlier release stored one id, and not a list. @returns {string[]} */
const overtaken = () => [recall(OVERTAKEN, [])].flat();

/** @param {Call} call */
async function currentGame(call) {
  const own = (await call.device.store.state()).current[call.route.query.get("game") ?? ""];
  return own && !overtaken().includes(own) ? onDevice(call) : anywhere(call);
}

/** @param {Call} call */
async function history(call) {
  await orGiveUp(call.device.uploadFinishedGames());
  const answer = await serverOrElse(call, async () => null);
  const given = answer ?? (await onDevice(call));
  if (call.route.path !== "/api/history" || !given.ok) return given;
  const page = await given.json();
  // Either list says what it leaves out.
  const missing = answer ? { only_here: await leftOut(page, call.device) } : { partial: true };
  return jsonResponse({ ...page, ...missing });
}

/** Finished games that were never sent, or that a whole history lacks. @param {HistoryPage} page @param {Device} device */
async function leftOut({ games, total }, device) {
  const copies = await orGiveUp(device.copiesOnServer()).catch(() => null);
  const isGone = (/** @type {string} */ copy) =>
    games.length === total && !games.some(({ id }) => id === copy);
  return Object.entries(copies ?? {}).flatMap(([id, copy]) => (!copy || isGone(copy) ? id : []));
}

/** @param {Call} call */
function both(call) {
  if (call.route.method === "GET") return listGames(call);
  return call.route.id ? deleteGame(call) : deleteAll(call);
}

/** @param {Call} call */
async function listGames(call) {
  const heard = onServer(call).then((answer) => gamesIn("server", answer));
  const [theirs, own] = await Promise.all([
    orGiveUp(heard).catch(() => null),
    gamesOnDevice(call.device),
  ]);
  const games = [...own, ...(theirs ?? lastSeen("server", NO_SERVER))];
  return jsonResponse({ games: games.sort(byUrgency) });
}

/** @param {Device} device */
export async function gamesOnDevice({ ask, trouble }) {
  try {
    const games = await gamesIn("device", await ask("/api/games", { method: "GET" }));
    return trouble() ? lastSeen("device", trouble()) : games;
  } catch (error) {
    return lastSeen("device", /** @type {Error} */ (error).message);
  }
}

/** @param {Call} call */
async function deleteAll(call) {
  await call.device.uploadFinishedGames();
  const answer = await onServer(call);
  const own = answer.ok && (await call.device.store.count()) && (await onDevice(call));
  return own && !own.ok ? own : answer;
}

/** Both copies go, the server's first, so that nothing is half done with no signal. @param {Call} call */
async function deleteGame(call) {
  const { route, device } = call;
  await orGiveUp(device.uploadFinishedGames());
  const pair = Object.entries(await device.copiesOnServer()).find((ids) => ids.includes(route.id));
  if (!pair) return onServer(call);
  const [own, copy] = pair;
  const about = (/** @type {string} */ id) => ({ ...call, path: route.path.replace("{id}", id) });
  const answer = copy && (await onServer(about(copy)));
  if (answer && !answer.ok && answer.status !== GONE) return answer;
  return onDevice(about(own));
}

/** The device answers at once from its own copy, and the server hears afterwards. @param {Call} call */
async function club(call) {
  const { route, device } = call;
  if (!(await device.start())) return onServer(call);
  const { exchange, exchangeAll, settled } = await device.clubCode();
  if (route.method === "DELETE") {
    await settled();
    const theirs = await onServer(call);
    if (!theirs.ok && theirs.status !== GONE) return theirs;
    const own = await onDevice(call);
    return theirs.ok && own.status === GONE ? theirs : own;
  }
  if (!route.club) return orGiveUp(exchangeAll()).then(() => onDevice(call));
  let answer = await onDevice(call);
  const exchanged = exchange(route.club);
  // The club, or the night, may be one that was begun on another phone.
  if (answer.status === GONE) answer = await exchanged.then(() => onDevice(call));
  return answer;
}
