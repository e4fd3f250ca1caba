/** Hears of what another person does, by asking for the game again and again and waiting for it to change. */

import { request } from "../api.js";
import { Cancelled, Job } from "../game/job.js";
import { tryingAgain } from "../game/job-queue.js";
import { checkedView, DAMAGED, GONE } from "../game/requests.js";
import { ApiError } from "../lib/http.js";
import { isShared } from "../lib/occupants.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Session } from "../game/session.js" */

/** The server answers within 25 seconds, so a longer silence is a dead connection. */
const TIMEOUT_MS = 32_000;
/** A server that is closing answers at once, with no news. */
const LEAST_MS_A_ROUND = 1000;

/** @param {ApiError} error */
const isTemporary = ({ status }) => status !== GONE && status !== DAMAGED;

/**
 * @param {Session} session
 * @param {(notice: string) => void} onTrouble
 * @returns {() => void} stops it
 */
function follow(session, onTrouble) {
  let failures = 0;
  let controller = new AbortController();
  const job = new Job((error) => {
    failures += 1;
    // One dropped connection is not worth a word.
    if (failures > 1) onTrouble(tryingAgain(error));
  });

  async function ask() {
    const before = session.view;
    if (!before) throw new Cancelled();
    // After trouble there is no waiting, so that the notice goes as soon as the server is back.
    const after = failures ? "" : `&after=${before.version}&here=1`;
    // A shared device may be answered from another of its seats, which knows its own story.
    const since = isShared(before) ? 0 : before.events.length;
    const path = `/api/games/${before.id}?since=${since}${after}`;
    const own = new AbortController();
    const timer = setTimeout(() => own.abort(), TIMEOUT_MS);
    controller = own;
    const answer = await request("GET", path, undefined, own.signal).finally(() =>
      clearTimeout(timer),
    );
    return { answer: checkedView(answer), before, waited: !failures };
  }

  async function listen() {
    for (;;) {
      const began = performance.now();
      const { answer, before, waited } = await job.retry(ask, isTemporary);
      failures = 0;
      onTrouble("");
      session.hear(answer, before);
      const early = LEAST_MS_A_ROUND - (performance.now() - began);
      if (waited && answer.version === before.version && early > 0)
        await new Promise((wake) => setTimeout(wake, early));
    }
  }

  listen().catch((error) => {
    if (error instanceof ApiError) session.refresh();
    else if (!(error instanceof Cancelled)) throw error;
  });
  return () => {
    job.cancel();
    controller.abort();
  };
}

/**
 * A browser has few connections to give, so a hidden tab stops waiting. It catches up on waking.
 * @param {Session} session
 * @param {boolean} wanted
 * @returns {string} what to say while the server cannot be heard
 */
export function useFollowing(session, wanted) {
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    if (!wanted) return;
    let stop = () => {};
    function restart() {
      stop();
      setTrouble("");
      if (!document.hidden) stop = follow(session, setTrouble);
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", restart);
      removeEventListener("online", restart);
    };
  }, [wanted]);
  return trouble;
}
