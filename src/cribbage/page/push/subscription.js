/** Whether this device is told of the player's turn. The browser and the server are kept in agreement. */

import { get, post, request } from "../api.js";
import { ROOT } from "../lib/addresses.js";
import { ApiError } from "../lib/http.js";
import { ADD_THE_ICON, outsideHomeScreen } from "../lib/iphone.js";
import { recall, remember } from "../lib/storage.js";
import { agree, choice, decline } from "./choice.js";
import { tidyNotifications } from "./notifications.js";

const PUSH = "/api/me/push";
const SENT = "push-endpoint";
const UNKNOWN_SERVICE = 422;

const BLOCKED =
  "Notifications are blocked. Allow them for this site, in the settings of your browser or phone.";

const hasPush = () => "serviceWorker" in navigator && "PushManager" in window;

export const isBlocked = () => hasPush() && Notification.permission === "denied";

/** What would make it work, if it cannot. */
export function obstacle() {
  if (!isSecureContext) {
    return "To tell you of your turn, the game needs an https address. Whoever runs this server can set that up.";
  }
  if (outsideHomeScreen) return `Only the game’s icon can tell you of your turn. ${ADD_THE_ICON}`;
  if (!hasPush())
    return "To be told of your turn, use an up-to-date browser, in a window that is not private.";
  return isBlocked() ? BLOCKED : "";
}

async function pushManager() {
  await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  return (await navigator.serviceWorker.ready).pushManager;
}

/** @param {PushSubscription} subscription */
function keyOf({ options }) {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A server that has been set up afresh has a new key, and cannot use the old subscription. @param {string} key */
async function subscriptionFor(key) {
  const manager = await pushManager();
  const old = await manager.getSubscription();
  if (old && keyOf(old) === key) return old;
  await old?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error(
      "This browser could not set up notifications. Check its settings, and try again.",
    );
  });
}

/** The server forgets a device that is cut off or loses its cookie, and a browser may change its address. */
async function subscribe() {
  /** @type {import("../wire.js").Push} */
  const { key, subscribed } = await get(PUSH);
  const subscription = await subscriptionFor(key);
  if (!subscribed || recall(SENT, "") !== subscription.endpoint) {
    await post(PUSH, subscription.toJSON()).catch((error) => {
      if (!(error instanceof ApiError && error.status === UNKNOWN_SERVICE)) throw error;
      throw new Error(
        "This server cannot send notifications to this browser. Another browser may do.",
      );
    });
  }
  remember(SENT, subscription.endpoint);
}

/** The browser's end goes first, which stops the messages even with no signal. */
async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  await navigator.clearAppBadge?.().catch(() => {});
  await request("DELETE", PUSH).catch(() => {});
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = last.then(work);
  last = done.catch(() => {});
  return done;
}

export const isOn = () =>
  choice() === "yes" && !obstacle() && Notification.permission === "granted";

/** Browsers ask for permission only in the instant of a tap. It fails with a sentence for the player. */
export async function turnOn() {
  const permission = await Notification.requestPermission();
  decline();
  if (permission === "denied") throw new Error(BLOCKED);
  if (permission !== "granted") return;
  await inTurn(subscribe).catch(async (error) => {
    await inTurn(unsubscribe);
    throw error;
  });
  agree();
  followPush();
}

export function turnOff() {
  decline();
  return inTurn(unsubscribe);
}

/** Puts right whatever has changed while the page was away. */
export const renew = () =>
  inTurn(async () => {
    if (choice() === "yes" && hasPush()) await (isOn() ? subscribe() : unsubscribe());
  });

let following = false;

/** For a device that has said yes, for as long as the page is open. */
export function followPush() {
  if (following || !hasPush()) return;
  following = true;
  const check = () => document.hidden || renew().catch(() => {});
  check();
  document.addEventListener("visibilitychange", check);
  tidyNotifications(isOn);
}
