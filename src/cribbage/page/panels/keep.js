/** Keeping the game on this device, to play with no signal. */

import { canKeep, latestListing, listingOf, sizeOf } from "../device/files.js";
import { changes, dropFiles, keep, progress, upgrade } from "../device/install.js";
import { launch } from "../device/launch.js";
import { keeping } from "../device/status.js";
import { serverless } from "../lib/addresses.js";
import { ADD_THE_ICON, outsideHomeScreen } from "../lib/iphone.js";
import { Button } from "../study/parts/button.js";
import { Finding } from "../study/parts/finding.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { styled } from "../study/parts/panel.js";
import { useTask } from "../study/parts/task.js";
import { useEffect, useReducer } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Remove } from "./remove.js";

/** @import { Listing } from "../device/files.js" */

export default styled(Keep, new URL("./keep.css", import.meta.url));

const TO_PLAY = {
  lede: "Play on a plane, or anywhere with no signal.",
  offer:
    "New games against the computer, Solitaire, and pass and play are then dealt on this device. " +
    "Each one joins your history when the server can next be reached.",
  kept: serverless
    ? "You can play with no signal. Your games are in this browser, and nowhere else."
    : "New games are dealt here, signal or none. Games by link still need the server.",
};
const PRIVATE = "A private window forgets it all when it closes.";
const MAY_BE_CLEARED = "The browser may clear it if space runs short, or after a long time away.";
const SAFARI_CLEARS = "Safari may clear it after seven days away. On your Home Screen it lasts.";
/** The icon starts with Safari's cookies, and nothing else of what Safari has kept. */
const CARRY_OVER = serverless
  ? "The icon starts with no games, so finish yours here first. Then download them under Your games, Manage, and load that file there."
  : "Your history goes with you, but a game in progress on this device does not, so finish it here first.";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function look() {
  const [kept, next] = await Promise.all([listingOf("kept"), listingOf("next")]);
  if (kept) {
    const runs = Boolean(await launch());
    return { kept, next, runs, lasting: await navigator.storage?.persisted?.() };
  }
  const latest = await latestListing().catch(() => {
    throw new Error("the server cannot be reached, and the files must come from it");
  });
  return { latest };
}

/** @param {{purpose?: typeof TO_PLAY}} props what the download is for, in the words of the page that offers it */
function Keep({ purpose = TO_PLAY }) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const loaded = useLoaded("files", look);
  useEffect(() => {
    const onChange = () => redraw(null);
    changes.addEventListener("change", onChange);
    // Another tab may finish the download, or remove it.
    addEventListener("storage", onChange);
    return () => {
      changes.removeEventListener("change", onChange);
      removeEventListener("storage", onChange);
    };
  }, []);
  useEffect(() => void (loaded.value && loaded.reload()), [progress.running, keeping()]);

  function body() {
    if (!canKeep()) return h(NotAllowed, null);
    if (!loaded.value) return h(Waiting, { loaded, words: "One moment…" });
    const { kept, next, runs, lasting, latest } = loaded.value;
    if (kept) {
      return [
        runs ? h(Kept, { lasting, purpose }) : h(DoesNotRun, null),
        next && h(Upgrade, null),
        !serverless && h(Remove, null),
      ];
    }
    return latest ? h(Offer, { listing: latest, purpose }) : h(NotOffered, null);
  }
  return h("div", { class: "study flow keep" }, body());
}

const NotAllowed = () =>
  h(
    Finding,
    { tone: "plain", icon: "devices", title: "This browser will not keep the game" },
    isSecureContext
      ? "It does not let sites work with no signal. If this is a private window, try an ordinary one."
      : "Browsers keep a site only if its address starts with https.",
  );

const NotOffered = () =>
  h(
    Finding,
    { tone: "plain", icon: "devices", title: "This server is not set up for it" },
    "Whoever runs it can change that with one command: ",
    h("code", null, "cribbage offline"),
  );

/** @param {{listing: Listing, purpose: typeof TO_PLAY}} props */
function Offer({ listing, purpose }) {
  const total = sizeOf(listing.files);
  const { running, here, trouble } = progress;
  const begun = running || keeping() === "wanted";
  const iconFirst = outsideHomeScreen && !begun;
  const task = useTask();
  async function begin() {
    navigator.storage?.persist?.();
    const { store } = await import("../device/worker-client.js");
    // A browser that will not store games is found out before anything is fetched.
    await store.state();
    await keep();
    if (keeping() === "kept") await import("../device/router.js");
  }
  return [
    h("p", { class: "lede" }, purpose.lede),
    h("p", null, purpose.offer),
    h("p", { class: "soft" }, `It takes one download of ${megabytes(total)} MB. ${PRIVATE}`),
    iconFirst &&
      h(
        "div",
        { class: "inset flow" },
        h("h3", null, "Add it to your Home Screen first"),
        h("p", null, `${ADD_THE_ICON} Then come back to Keep on this device.`),
        h(
          "p",
          { class: "soft" },
          "Games kept in Safari stay in Safari, which may clear them after seven days away.",
        ),
      ),
    begun &&
      h(
        "label",
        null,
        `${megabytes(here)} of ${megabytes(total)} MB`,
        h("progress", { value: here, max: total }),
      ),
    trouble && h("p", { class: "problem", role: "alert" }, trouble),
    task.problem,
    running && h("p", { class: "soft" }, "You can close this and play meanwhile."),
    h(
      "div",
      { class: "button-row" },
      !running &&
        h(
          Button,
          { look: iconFirst ? undefined : "primary", onClick: () => task.run(begin) },
          begun ? "Go on" : `Download ${megabytes(total)} MB${iconFirst ? " here anyway" : ""}`,
        ),
      begun && !serverless && h(Button, { onClick: dropFiles }, "Cancel"),
    ),
  ];
}

const DoesNotRun = () =>
  h(
    Finding,
    { tone: "bad", icon: "devices", title: "This browser cannot run the game by itself" },
    serverless
      ? "Your games are still stored here. Try again with a signal, or once the browser is updated."
      : "The server deals new games in its place. Any that were dealt here are still stored.",
  );

/** @param {{lasting?: boolean, purpose: typeof TO_PLAY}} props */
const Kept = ({ lasting, purpose }) => [
  h(
    Finding,
    { tone: "good", icon: "check", title: "Kept on this device", focus: true },
    purpose.kept,
  ),
  outsideHomeScreen
    ? [
        h("p", { class: "soft" }, `${SAFARI_CLEARS} ${CARRY_OVER}`),
        h("p", { class: "soft" }, ADD_THE_ICON),
      ]
    : !lasting && h("p", { class: "soft" }, `${MAY_BE_CLEARED} ${PRIVATE}`),
];

function Upgrade() {
  const task = useTask();
  return h(
    "div",
    { class: "inset flow" },
    h(
      "p",
      null,
      "A new version is ready. It starts when you next open the page with no game in progress. " +
        "Your games are kept.",
    ),
    h(Button, { onClick: () => task.run(upgrade) }, "Use it now"),
    task.problem,
  );
}
