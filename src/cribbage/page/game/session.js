/**
 * The game as the server has it. Every move names the turn it answers, so it is safe to send again:
 * after a dropped connection, after a reload, or from a second tab.
 */

import { post, request } from "../api.js";
import { today } from "../lib/calendar.js";
import { seedFor } from "../lib/commitments.js";
import { ApiError } from "../lib/http.js";
import { isShared } from "../lib/occupants.js";
import { randomHex } from "../lib/random.js";
import { rememberCardsSeen } from "../lib/seen-cards.js";
import { JobQueue } from "./job-queue.js";
import * as server from "./requests.js";
import { familyOf } from "./seats.js";

/** @import { Job } from "./job.js" */
/** @import { Family, Seat, WayOut } from "./types.js" */
/** @import { HintView, View } from "../wire.js" */

/** @typedef {(answer: View) => Promise<View>} Meanwhile done between a move and the telling of its replies */

/** @param {View} view */
const wantsOurSeed = ({ legal }) => legal.includes("shuffle");

export class Session {
  /** With every event of the game. Null when there is no game, undefined until we know. */
  view = /** @type {View | null | undefined} */ (undefined);
  /** The move that the server has yet to acknowledge. */
  pending = /** @type {string | null} */ (null);
  /** Whether a new game has been asked for, and has yet to come. */
  starting = false;
  /** Why there is no view, in the server's words. */
  whyGone = "";

  #onChange;
  #jobs;
  #otherTabs = new BroadcastChannel("fifteen-two");
  #behind = false;
  #refreshes = 0;

  /**
   * @param {Family} kind
   * @param {string | null} id of the game wanted, or null for the player's current one of that kind
   * @param {() => void} onChange
   */
  constructor(kind, id, onChange) {
    this.kind = kind;
    this.id = id;
    this.#onChange = onChange;
    this.#otherTabs.onmessage = ({ data }) => data === this.kind && this.refresh();
    this.#jobs = new JobQueue(onChange, (unsure) => {
      this.#change({ starting: false, pending: null });
      if (unsure || this.#behind) this.refresh();
    });
  }

  get busy() {
    return this.#jobs.busy;
  }

  get notice() {
    return this.#jobs.notice;
  }

  /** Fetches the game, and sends any move that a closed tab left unsent. */
  async open() {
    await this.#jobs.run(async (job) => {
      await this.#load(job).finally(() => void server.sendUnsentMoves(this.view?.id));
      const unsent = this.view && server.unsentMove(this.view.id);
      if (!unsent) return;
      if (unsent.turn !== this.view?.turn || this.view.over) return server.forgetMove(unsent);
      this.#change({ pending: unsent.move });
      await this.#send(job, unsent);
      await this.#load(job);
    });
  }

  /** The player has gone elsewhere. A move that is on its way is still sent. */
  close() {
    this.#otherTabs.onmessage = null;
    if (!this.view) this.#jobs.cancelAll();
  }

  /** Quietly catches up with what another tab or device has done. */
  async refresh() {
    this.#behind = this.busy;
    // One who has left a table may no longer look at it.
    if (this.busy || this.view?.left) return;
    const asked = () => `${this.#jobs.begun} ${this.#refreshes}`;
    this.#refreshes += 1;
    const [ours, before] = [asked(), this.view];
    const answer = await this.#fetch().catch(() => undefined);
    if (answer === undefined || ours !== asked()) return;
    await this.#jobs.run((job) => this.#adopt(job, answer, before), this.notice);
  }

  /** News that nobody here brought about. @param {View} answer @param {View} before when it was asked for */
  hear(answer, before) {
    if (answer.id !== this.view?.id) return;
    this.#take(answer, before);
    if (wantsOurSeed(this.view)) this.refresh();
  }

  /**
   * The game that was on the table stays on the list.
   * @param {object} terms as for `POST /api/games`
   * @returns {Promise<boolean | undefined>}
   */
  start(terms) {
    if (this.starting) return Promise.resolve(false);
    this.#jobs.cancelAll();
    return this.#jobs.run(async (job) => {
      this.#change({ starting: true });
      const body = { game: this.kind, id: randomHex(), await_seed: true, date: today(), ...terms };
      const view = await job.retry(() => post("/api/games?since=0", body).then(server.checkedView));
      this.id = view.id;
      await this.#begin(job, view);
      return true;
    });
  }

  /** Asks for the next game, and goes on to it if nobody else has yet to ask. */
  rematch() {
    const before = this.view;
    if (!before || this.busy) return;
    return this.#jobs.run(async (job) => {
      const path = `/api/games/${before.id}/rematch?since=0`;
      const answer = await job.retry(() => post(path, { date: today(), await_seed: true }));
      this.#take(answer, before);
      const next = this.view?.rematch?.game;
      if (!next) return;
      this.#change({ starting: true });
      const view = await job.retry(() => server.gameById(next));
      if (!view) throw new ApiError(server.GONE, "The game after this one has been deleted.");
      if (this.id) this.id = next;
      await this.#begin(job, view);
    });
  }

  takeBackRematch() {
    const before = this.view;
    if (!before || this.busy) return;
    const path = `/api/games/${before.id}/rematch?since=0`;
    this.#jobs.run(async (job) =>
      this.#take(await job.retry(() => request("DELETE", path)), before),
    );
  }

  /**
   * It answers the table as it stands, so it is dropped if that is about to change.
   * @param {string} move
   * @param {Meanwhile} [meanwhile]
   */
  move(move, meanwhile) {
    if (!this.busy) this.#jobs.run((job) => this.#move(job, move, { meanwhile }));
  }

  /** Each one takes back a discard, however fast they come. */
  undo() {
    this.#jobs.run(async (job) => this.view?.can_undo && this.#move(job, "undo"));
  }

  /** After any move that is on its way. @param {WayOut[]} moves @param {Seat} [seat] whose they are */
  quit(moves, seat) {
    this.#jobs.run(async (job) => {
      for (const move of moves)
        if (this.view?.[`can_${move}`]) await this.#move(job, move, { seat });
    });
  }

  /** @returns {Promise<HintView | undefined>} */
  async hint() {
    const view = this.view;
    if (!view || this.busy) return;
    return this.#jobs.run((job) =>
      job.retry(async () => {
        const hint = await post(`/api/games/${view.id}/hint`, { turn: view.turn });
        this.#change({ view: this.view && { ...this.view, assisted: true } });
        return hint;
      }),
    );
  }

  /** @param {string} notice shown until the player next asks for something */
  say(notice) {
    this.#jobs.say(notice);
  }

  #fetch() {
    if (!this.id) return server.currentGame(this.kind);
    return server.gameById(this.id, (whyGone) => this.#change({ whyGone }));
  }

  /** @param {Job} job */
  async #load(job) {
    const before = this.view;
    const isTemporary = (/** @type {ApiError} */ { status }) => status !== server.DAMAGED;
    try {
      await this.#adopt(job, await job.retry(() => this.#fetch(), isTemporary), before);
    } catch (error) {
      // A game that can never be opened must not stand in the way of a new one.
      if (error instanceof ApiError) this.#change({ view: this.view ?? null });
      throw error;
    }
  }

  /** @param {Job} job @param {View} view */
  async #begin(job, view) {
    await this.#adopt(job, view, this.view);
    this.#otherTabs.postMessage(this.kind);
  }

  /** @param {Job} job @param {View | null} view @param {Session["view"]} before */
  async #adopt(job, view, before) {
    if (!view) return this.#change({ view, pending: null });
    if (!wantsOurSeed(view)) return this.#take(view, before);
    const move = `shuffle ${seedFor(view.id, view.commitment ?? "")}`;
    const shuffled = await this.#send(job, { id: view.id, turn: view.turn, move });
    if (shuffled) this.#take(shuffled, before);
    else await this.#load(job);
  }

  /** @param {Job} job @param {string} move @param {{meanwhile?: Meanwhile, seat?: Seat}} how */
  async #move(job, move, { meanwhile, seat } = {}) {
    const view = this.view;
    if (!view) return;
    this.#change({ pending: move });
    // An undo rewrites the story, and each seat knows its own, so then all of it is asked for.
    const since = move === "undo" || isShared(view) ? 0 : view.events.length;
    try {
      const answer = await this.#send(job, { id: view.id, turn: view.turn, move, seat }, since);
      if (answer) this.#take(meanwhile ? await meanwhile(answer) : answer, view);
      else await this.#load(job);
    } catch (error) {
      if (!(error instanceof ApiError) || view.solo) throw error;
      // A move that crossed with a resignation is nobody's fault.
      await this.#load(job);
      if (!this.view?.over) throw error;
    }
  }

  /** @param {Job} job @param {server.Move} move */
  #send(job, move, since = 0) {
    return server.sendMove(job, move, since).finally(() => this.#otherTabs.postMessage(this.kind));
  }

  /**
   * Every view comes through here, in whatever order the network brings them.
   * @param {View} answer with the events from its `first_event` on
   * @param {Session["view"]} before what was on the table when it was asked for
   */
  #take(answer, before) {
    const known = this.view?.id === answer.id ? this.view : null;
    const overtaken = known && known !== before && answer.version < known.version;
    const earlier = known?.events.slice(0, answer.first_event) ?? [];
    if (overtaken || earlier.length < answer.first_event) return;
    const pending = known?.turn === answer.turn && !answer.over ? this.pending : null;
    this.kind = familyOf(answer);
    this.#change({ view: { ...answer, events: [...earlier, ...answer.events] }, pending });
  }

  /** @param {Partial<Pick<Session, "view" | "pending" | "starting" | "whyGone">>} fields */
  #change(fields) {
    if (fields.view) rememberCardsSeen(fields.view);
    Object.assign(this, fields);
    this.#onChange();
  }
}
