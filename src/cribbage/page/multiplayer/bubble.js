/** A phrase, or the word that a hint was taken: shown and spoken once, and then left to the log. */

import { recallFor, rememberFor } from "../lib/storage.js";
import { named } from "../ui/name.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { NoticeView, View } from "../wire.js" */

const SHOWN_MS = 6000;
/** More than this many wait their turn. */
const AT_ONCE = 2;

/** @param {{view: View, covered: boolean}} props */
export function Bubbles({ view, covered }) {
  const [heard, setHeard] = useState(() => recallFor("heard", view.id, 0));
  // After a long absence, every hint is owned up to, but old talk is left to the log.
  const stale = view.notices.filter(({ phrase }) => phrase).slice(0, -AT_ONCE);
  const fresh = view.notices.filter((notice) => notice.number > heard && !stale.includes(notice));
  const shown = covered || document.hidden ? [] : fresh.slice(0, AT_ONCE);
  const latest = shown.at(-1)?.number;

  useEffect(() => {
    if (!latest) return;
    rememberFor("heard", view.id, latest);
    const timer = setTimeout(() => setHeard(latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  /** @param {NoticeView} notice */
  function bubble({ number, name, phrase }) {
    const words = phrase ? [": ", h("strong", null, phrase)] : " took a hint.";
    return h("p", { key: number, class: "bubble" }, named(name), words);
  }
  return h("div", { class: "bubbles", role: "log", "aria-label": "Table talk" }, shown.map(bubble));
}
