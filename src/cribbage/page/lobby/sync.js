/**
 * Settings follow the player between devices. What has changed here since we last agreed with
 * the server is sent, and in all else the server is right.
 */

import { get, post } from "../api.js";
import { changeSettings, onSettings, settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";

/** @import { Me } from "../wire.js" */
/** @typedef {Record<string, unknown>} Values */

const AGREED = "agreed-settings";

/** @param {Values} now @param {Values} before */
const changed = (now, before) =>
  Object.fromEntries(Object.entries(now).filter(([name, value]) => value !== before[name]));

/** @param {Values} values */
const any = (values) => Object.keys(values).length > 0;

const unsent = () => changed(settings(), recall(AGREED, settings()));

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** One at a time. What the player changes meanwhile is kept. @param {() => Promise<Me>} ask */
function exchange(ask) {
  const done = latest.then(async () => {
    const before = settings();
    const me = await ask();
    // A device that has been cut off finds nothing there, and keeps what it has.
    const agreed = { ...before, linked: false, ...me.settings };
    remember(AGREED, agreed);
    const news = changed({ ...agreed, ...changed(settings(), before) }, settings());
    if (any(news)) changeSettings(news);
    return me;
  });
  latest = done.catch(() => null);
  return done;
}

/** Before another device can join, all that it will want must be on the server. */
export const shareSettings = () =>
  exchange(() =>
    post("/api/me/settings", { ...(settings().linked ? unsent() : own()), linked: true }),
  );

/** A setting that was never given here must not win over one that was given elsewhere. */
const own = () => changed(settings(), { name: "", otherName: "", trainer: "" });

/** Becomes one player with the owner of a code, whose settings win. @param {string} code */
export async function joinDevice(code) {
  const me = await exchange(async () => {
    /** @type {Me} */
    const joined = await post("/api/me/devices", { code });
    return { ...joined, settings: { ...joined.settings, linked: true } };
  });
  // The server has yet to hear of whatever only this device knew.
  remember(AGREED, me.settings);
  await sync();
  return me;
}

const ask = () => (any(unsent()) ? post("/api/me/settings", unsent()) : get("/api/me"));

const sync = async () => settings().linked && exchange(ask).catch(() => null);

export function followSettings() {
  sync();
  onSettings(() => !document.hidden && any(unsent()) && sync());
  document.addEventListener("visibilitychange", () => document.hidden || sync());
}
