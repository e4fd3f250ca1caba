/** A link to hand out: a night's, a season's or a deputy's. */

import { post } from "../api.js";
import { Passable, QrCode, StaysHere } from "../lobby/link.js";
import { DeleteButton } from "../study/parts/button.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { useTask } from "../study/parts/task.js";
import { h } from "../vendor/preact.js";

/** @import { Link } from "../wire.js" */

const ABOUT = {
  night:
    "With this, players find their tables, follow the standings and send results. A result counts " +
    "once you or the opponent confirm it. The link also opens the view for a television.",
  season: "Anyone with this can read the season’s table, and can change nothing.",
  deputy:
    "Whoever has this can run the club’s nights as you do, but cannot delete the club. " +
    "Give it only to someone you trust.",
};
const MESSAGES = {
  night: "Tonight’s tables and standings:",
  season: "The season’s table:",
  deputy: "Help me run the club:",
};

/** @param {{path: string, kind: keyof typeof ABOUT, subject?: string}} props */
export function SharedLink({ path, kind, subject }) {
  /** @returns {Promise<Link>} */
  const ask = (renew = false) => post(`${path}/links`, { kind, subject, renew });
  const loaded = useLoaded(kind, () => ask());
  const task = useTask();
  const link = loaded.value;
  if (!link) return h(Waiting, { loaded, words: "One moment…" });
  const question =
    kind === "deputy"
      ? "The old link will stop working, and every deputy will need the new one."
      : "The old link will stop working.";
  const onDelete = () => task.run(() => ask(true).then(loaded.reload));
  return [
    h("p", null, ABOUT[kind]),
    link.travels ? h(QrCode, { rows: link.qr }) : h(StaysHere, { otherwise: false }),
    h(Passable, { key: link.url, url: link.url, label: "The link", message: MESSAGES[kind] }),
    h(DeleteButton, { label: "Replace this link", question, yes: "Yes, replace", onDelete }),
    task.problem,
  ];
}
