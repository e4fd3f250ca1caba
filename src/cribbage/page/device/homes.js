/**
 * With both a server and a device, which of them answers. A game stays where it was dealt. New
 * ones are dealt here, unless they are by link. All else is the server's while it can be reached.
 */

import { recall, remember } from "../lib/storage.js";
import { copiesOnServer, joinHistory } from "./joining.js";
import { answerOf, askDevice, shelf } from "./line.js";

/** The device's Solitaire game, if the server has since dealt her a replay of one of its own. */
const OVERTAKEN = "overtaken";
const FROM_HISTORY = ["history", "statistics", "drills"];
const WEAK_SIGNAL_MS = 4000;
const [GONE, NEEDS_A_SERVER] = [404, 501];

/** @param {string} path @param {RequestInit} init @returns {Promise<Response>} */
export async function askWhoeverHasIt(path, init) {
  const { pathname, searchParams } = new URL(path, location.href);
  const [, subject, id, part] = pathname.split("/").slice(1);
  const asked = `${init.method} ${subject}${id ? `/${id}` : ""}`;
  if (asked === "POST games") return startGame(path, init);
  if (asked === "GET games") return listGames(path, init);
  if (asked === "GET games/current") return currentGame(path, init, searchParams.get("game") ?? "");
  if (asked === "DELETE history") return deleteAll(path, init);
  if (subject === "games" && init.method === "DELETE" && !part) return deleteGame(id, init);
  if (subject === "games") return (await shelf.has(id)) ? playHere(path, init) : fetch(path, init);
  if (FROM_HISTORY.includes(subject)) await orGiveUp(joinHistory());
  return serverOrElse(path, init, () => askDevice(path, init).then(markedAsPartial(asked)));
}

/** @param {string} path @param {RequestInit} init */
async function playHere(path, init) {
  const answer = await askDevice(path, init);
  if (init.method === "POST" && answer.ok && (await answer.clone().json()).over) joinHistory();
  return answer;
}

/** @template T @param {Promise<T>} promise */
const orGiveUp = (promise) =>
  Promise.race([promise, new Promise((wake) => setTimeout(wake, WEAK_SIGNAL_MS)).then(() => null)]);

/** @param {string} path @param {RequestInit} init @param {() => Promise<Response>} otherwise */
async function serverOrElse(path, init, otherwise) {
  const asked = fetch(path, init);
  const heard = asked.then(
    (answer) => (answer.status > NEEDS_A_SERVER ? null : answer),
    () => null,
  );
  // Games that are slow to load may yet arrive, so they are not loaded here as well.
  const answer = await (init.body instanceof Blob ? heard : orGiveUp(heard));
  if (answer) return answer;
  const own = await otherwise();
  return own.status === NEEDS_A_SERVER ? asked : own;
}

/** @param {string} asked @returns {(answer: Response) => Promise<Response>} */
const markedAsPartial = (asked) => async (answer) =>
  asked === "GET history" && answer.ok
    ? answerOf(JSON.stringify({ ...(await answer.json()), partial: true }))
    : answer;

/** @param {string} path @param {RequestInit} init */
async function startGame(path, init) {
  const { seats, shuffle } = JSON.parse(String(init.body));
  if (seats?.includes("invite")) return fetch(path, init);
  if (shuffle?.kind !== "replay" || (await shelf.has(shuffle.game))) return askDevice(path, init);
  const answer = await fetch(path, init);
  if (answer.ok) remember(OVERTAKEN, (await shelf.state()).current.solitaire ?? null);
  return answer;
}

/** @param {string} path @param {RequestInit} init @param {string} kind */
async function currentGame(path, init, kind) {
  const own = (await shelf.state()).current[kind];
  if (own && own !== recall(OVERTAKEN, null)) return askDevice(path, init);
  return serverOrElse(path, init, () => askDevice(path, init));
}

/** @param {string} path @param {RequestInit} init */
async function listGames(path, init) {
  const none = async () => answerOf('{"games": []}');
  const answers = await Promise.all([askDevice(path, init), serverOrElse(path, init, none)]);
  const refused = answers.find((answer) => !answer.ok);
  if (refused) return refused;
  const lists = await Promise.all(answers.map((answer) => answer.json()));
  return answerOf(JSON.stringify({ games: lists.flatMap(({ games }) => games) }));
}

/** @param {string} path @param {RequestInit} init */
async function deleteAll(path, init) {
  await joinHistory();
  const answer = await fetch(path, init);
  const own = answer.ok && (await askDevice(path, init));
  return own && !own.ok ? own : answer;
}

/** Both copies go, the server's first, so that nothing is half done with no signal. @param {string} id @param {RequestInit} init */
async function deleteGame(id, init) {
  await orGiveUp(joinHistory());
  const pair = Object.entries(await copiesOnServer()).find((ids) => ids.includes(id));
  if (!pair) return fetch(`/api/games/${id}`, init);
  const [own, copy] = pair;
  const answer = copy && (await fetch(`/api/games/${copy}`, init));
  if (answer && !answer.ok && answer.status !== GONE) return answer;
  return askDevice(`/api/games/${own}`, init);
}
