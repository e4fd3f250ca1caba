// Answers from the files that `files.js`, `fallback.js` and `kept-page.js` have kept, and shows push
// messages. It stores nothing itself, so replacing it changes no version. It is served from the site's root.

const worker = /** @type {any} */ (self);
const ROOT = new URL("./", location.href).pathname;
const FILES = { cacheName: `fifteen-two ${ROOT}` };
const FALLBACK = { cacheName: `fifteen-two fallback ${ROOT}`, ignoreVary: true };
const ANY = { ignoreVary: true };
const WEAK_SIGNAL_MS = 2500;

/** A cache that cannot be read must not stand in the network's way. @param {string | Request} address @param {object} cache */
const find = (address, cache) => caches.match(address, cache).catch(() => undefined);

/** @param {Request} request @param {string} path */
async function openPage(request, path) {
  const listing = await (await find(`${ROOT}offline.json?kept`, FILES))?.json();
  const pages = Object.entries(listing?.pages ?? {});
  const pageAt = (/** @type {string} */ place) =>
    pages.find(([pattern]) => new RegExp(`^${pattern}$`).test(place))?.[1];
  const address = pageAt(path);
  // As a static host does for a folder, so that the page's own addresses lead where they should.
  if (!address && path && pageAt(`${path}/`)) {
    return Response.redirect(`${ROOT}${path}/${new URL(request.url).search}`);
  }
  const kept = address && (await find(ROOT + address, FILES));
  const own = !kept && (await find(ROOT + path.replace(/index\.html$/, ""), ANY));
  if (own) return latestOr(own, request);
  try {
    return kept || (await fetch(request));
  } catch {
    return (await find(`${ROOT}unreachable`, FALLBACK)) ?? Response.error();
  }
}

/** A page that has kept itself waits only a moment for a newer one. @param {Response} own @param {Request} request */
function latestOr(own, request) {
  const latest = fetch(request).then(
    (page) => (page.status < 500 ? page : own),
    () => own,
  );
  return Promise.race([latest, new Promise((give) => setTimeout(give, WEAK_SIGNAL_MS, own))]);
}

/** No address is ever used for two contents, so any cache will do. @param {Request} request */
const findFile = async (request) => (await find(request, ANY)) ?? fetch(request);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(ROOT)) return;
  const path = pathname.slice(ROOT.length);
  if (/^(static|runtime)\//.test(path)) event.respondWith(findFile(request));
  else if (request.mode === "navigate" && !path.startsWith("api/")) {
    event.respondWith(openPage(request, path));
  }
});

// Push

/** @param {{game: string, title: string, body: string | null, waiting: number}} message */
async function show({ game, title, body, waiting }) {
  const { registration } = worker;
  // Safari does not let a notification replace the one with its tag.
  for (const old of await registration.getNotifications({ tag: game })) old.close();
  if (body) {
    const [icon, data] = [`${ROOT}static/art/icon-192.png`, { shown: Date.now() }];
    await registration.showNotification(title, { body, tag: game, icon, data });
  }
  await navigator.setAppBadge?.(waiting).catch(() => {});
  for (const tab of await worker.clients.matchAll()) tab.postMessage(game);
}

/** @param {Notification} notification */
async function openGame(notification) {
  notification.close();
  const path = `${ROOT}game/${notification.tag}`;
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = tabs.find(({ url }) => new URL(url).pathname === path);
  await (atTable ? atTable.focus() : worker.clients.openWindow(path));
}

/** If this fails, the page does it when it is next opened. */
async function subscribeAgain() {
  const path = `${ROOT}api/me/push`;
  const { key } = await (await fetch(path)).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await worker.registration.pushManager.subscribe(options);
  await fetch(path, { method: "POST", body: JSON.stringify(subscription.toJSON()) });
}

worker.addEventListener("push", (/** @type {any} */ event) =>
  event.waitUntil(show(event.data.json())),
);
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.waitUntil(openGame(event.notification));
});
worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) => {
  event.waitUntil(subscribeAgain());
});
