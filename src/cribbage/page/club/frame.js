/** What is round every screen: its heading, word of anything unsent, and its tabs. */

import { clubCopies, clubNews } from "../device/club-news.js";
import { playsHere } from "../device/status.js";
import { Button } from "../study/parts/button.js";
import { sentence } from "../study/parts/words.js";
import { Icon, IconButton } from "../ui/icon.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { useNews } from "./live.js";
import { allWaiting, discard, outbox, outboxNews, retryRefused } from "./outbox.js";
import { goTo } from "./places.js";
import { entriesText } from "./words.js";

/** @import { ApiError } from "../lib/http.js" */
/** @import { IconName } from "../ui/icon.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Live } from "./live.js" */

/**
 * @typedef {object} FrameProps
 * @property {string} title
 * @property {string} [subtitle]
 * @property {[href: string, label: string]} back
 * @property {Live<unknown>} live
 * @property {string} [club]
 * @property {() => void} [onMenu]
 * @property {ComponentChildren} [foot]
 * @property {ComponentChildren} [children]
 */

const NOT_SAVED = "This browser is not saving entries. Keep this tab open until they are sent.";
const NOT_ON_SERVER =
  "The server no longer has this club for you, so this is only this phone’s copy. To put it " +
  "back, download the club’s file from its menu, and load that under Club night.";

/** @param {FrameProps} props */
export function Frame({ title, subtitle, back, live, club, onMenu, foot, children }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // Whatever was pressed to come here has gone.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${title} · Fifteen Two`;
  }, [title]);
  const [href, label] = back;
  return h(
    "div",
    { class: "club-room" },
    h(
      "header",
      { class: "club-head" },
      h("a", { class: "button quiet", href, "aria-label": label }, h(Icon, { name: "back" })),
      h(
        "div",
        null,
        h("h1", { ref: heading, tabIndex: -1, dir: "auto" }, title),
        subtitle && h("p", null, subtitle),
      ),
      onMenu && h(IconButton, { icon: "menu", label: "Menu", onClick: onMenu }),
    ),
    h(
      "main",
      { class: "study flow club-body", tabIndex: 0 },
      live.view ? children : h(Absent, live),
    ),
    h("footer", { class: "club-foot" }, h(Unsent, { club, live }), live.view ? foot : null),
  );
}

/** @param {Live<unknown>} live */
function Absent({ error }) {
  if (!error) return h("p", { class: "waiting", role: "status" }, "One moment…");
  const words = error.status ? sentence(error.message) : "This needs a signal. Trying again…";
  return h("p", { class: "waiting", role: "alert" }, words);
}

/** @param {{club?: string, live: Live<unknown>}} props */
function Unsent({ club = "", live }) {
  useNews(outboxNews, "change");
  useNews(clubNews, "status");
  const refused = allWaiting().findLast(({ refusal }) => refusal)?.refusal;
  if (refused) {
    return h(
      "div",
      { class: "warning refused", role: "alert" },
      h("p", null, `That was not taken: ${refused.replace(/\.$/, "")}.`),
      h(Button, { onClick: retryRefused }, "Try again"),
      h(Button, { onClick: () => discard(({ refusal }) => refusal === refused) }, "Discard it"),
    );
  }
  const words = delayText(club, live.view ? live.error : undefined);
  return h("p", { class: words ? "warning" : "visually-hidden", role: "status" }, words);
}

/** @param {string} club @param {ApiError} [unseen] why the screen may be out of date */
function delayText(club, unseen) {
  const trouble = outbox.delay ?? unseen ?? clubCopies.trouble[club];
  if (!trouble) return "";
  if (trouble.status === 404) return NOT_ON_SERVER;
  const waiting = allWaiting().length;
  if (waiting && !outbox.saved) return NOT_SAVED;
  const cause = trouble.status ? sentence(trouble.message) : "No signal.";
  const unsent = waiting + (clubCopies.copies[club]?.unsent ?? 0);
  const saved = `${entriesText(unsent)} saved on this phone, to be sent later.`;
  if (playsHere() && !unseen) return `${cause} ${unsent ? saved : "You can carry on."}`;
  return unsent ? `${cause} ${saved} Standings wait until then.` : `${cause} This may be old.`;
}

/** @param {{place: string[], tab: string, among: [tab: string, label: string, icon: IconName][]}} props */
export const TabBar = ({ place, tab, among }) =>
  h(
    "nav",
    { class: "club-tabs", "aria-label": "This night" },
    among.map(([one, label, name]) =>
      h(
        "button",
        {
          type: "button",
          "aria-current": one === tab && "page",
          onClick: () => goTo([...place, one], true),
        },
        h(Icon, { name }),
        label,
      ),
    ),
  );

/** What a tab says before it has anything to show. @param {{children?: ComponentChildren}} props */
export const Empty = ({ children }) => h("p", { class: "club-empty" }, children);

/** @param {{label: string, value: string, onChange: (value: string) => void} & Record<string, unknown>} props */
export const Field = ({ label, onChange, ...attributes }) =>
  h(
    "label",
    { class: "club-field" },
    h("span", { class: "eyebrow" }, label),
    h("input", {
      class: "field",
      autocomplete: "off",
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
        onChange(event.currentTarget.value),
      ...attributes,
    }),
  );
