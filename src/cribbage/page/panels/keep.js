/** Keeping the game on this device, to play with no signal. */

import { canKeep, latestListing, listingOf, sizeOf } from "../device/files.js";
import { changes, dropFiles, keep, progress, upgrade } from "../device/install.js";
import { keeping } from "../device/status.js";
import { serverless } from "../lib/addresses.js";
import { Button, DeleteButton } from "../study/parts/button.js";
import { Finding } from "../study/parts/finding.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { styled } from "../study/parts/panel.js";
import { useTask } from "../study/parts/task.js";
import { useEffect, useReducer } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Listing } from "../device/files.js" */

export default styled(Keep, new URL("./keep.css", import.meta.url));

const PRIVATE = "A private window forgets it all when it closes.";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function look() {
  const [kept, next] = await Promise.all([listingOf("kept"), listingOf("next")]);
  if (kept) return { kept, next, lasting: await navigator.storage?.persisted?.() };
  const latest = await latestListing().catch(() => {
    throw new Error("the server cannot be reached, and the files must come from it");
  });
  return { latest };
}

function Keep() {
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
    const { kept, next, lasting, latest } = loaded.value;
    if (kept) return h(Kept, { next, lasting });
    return latest ? h(Offer, { listing: latest }) : h(NotOffered, null);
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

/** @param {{listing: Listing}} props */
function Offer({ listing }) {
  const total = sizeOf(listing.files);
  const { running, here, trouble } = progress;
  const begun = running || keeping() === "wanted";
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
    h("p", { class: "lede" }, "Play on a plane, or anywhere with no signal."),
    h(
      "p",
      null,
      "New games against the computer, Solitaire, and pass and play are then dealt on this device. " +
        "Each one joins your history when the server can next be reached.",
    ),
    h("p", { class: "soft" }, `It takes one download of ${megabytes(total)} MB. ${PRIVATE}`),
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
          { look: "primary", onClick: () => task.run(begin) },
          begun ? "Go on" : `Download ${megabytes(total)} MB`,
        ),
      begun && !serverless && h(Button, { onClick: dropFiles }, "Cancel"),
    ),
  ];
}

/** @param {{next?: Listing, lasting?: boolean}} props */
const Kept = ({ next, lasting }) => [
  h(
    Finding,
    { tone: "good", icon: "check", title: "Kept on this device", focus: true },
    serverless
      ? "You can play with no signal. Your games are in this browser, and nowhere else."
      : "New games are dealt here, signal or none. Games by link still need the server.",
  ),
  !lasting &&
    h(
      "p",
      { class: "soft" },
      "The browser may clear it if space runs short, or after a long time away. Adding the page " +
        `to your home screen makes that less likely. ${PRIVATE}`,
    ),
  next && h(Upgrade, null),
  !serverless && h(Remove, null),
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

function Remove() {
  const task = useTask();
  async function remove() {
    const [{ uploadFinishedGames }, { store }] = await Promise.all([
      import("../device/uploads.js"),
      import("../device/worker-client.js"),
    ]);
    if (!(await uploadFinishedGames())) {
      throw new Error("some finished games have yet to reach the server, so nothing was removed");
    }
    await store.erase();
    await dropFiles();
    location.reload();
  }
  return [
    h(DeleteButton, {
      label: "Remove from this device",
      question: "Any game in progress on this device is lost. Finished ones stay in your history.",
      yes: "Yes, remove",
      onDelete: () => task.run(remove),
    }),
    task.problem,
  ];
}
