/** An invitation, as the one who was sent it sees it. Only its button takes the seat. */

import { get, post } from "../api.js";
import { RACES } from "../game/kinds.js";
import { MATCH_LENGTHS } from "../game/match.js";
import { ApiError } from "../lib/http.js";
import { tableOf } from "../lib/navigation.js";
import { changeSettings, settings } from "../lib/settings.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { Fold } from "../study/parts/sections.js";
import { namesOf } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Form, NameField } from "./form.js";
import { Landing, WayOn } from "./landing.js";
import { AlreadyPlaying, MOVE_SEAT, MoveSeat, SeatIsMine } from "./other-browser.js";
import { withStyles } from "./styles.js";
import { COUNTING, QUICK } from "./words.js";

/** @import { Invitation } from "../wire.js" */

const WITHDRAWN = 404;
const FULL = 409;

/** @param {unknown} error @param {number[]} statuses */
const refused = (error, ...statuses) =>
  error instanceof ApiError && statuses.includes(error.status);

/** @param {string} path @returns {Promise<Invitation | null>} */
const fetchTerms = (path) =>
  get(path).catch((error) => (refused(error, WITHDRAWN) ? null : Promise.reject(error)));

function Join() {
  const path = `/api/invites/${location.pathname.split("/")[2]}`;
  const loaded = useLoaded(path, fetchTerms);
  const terms = loaded.value;
  if (terms === undefined) {
    return h(Landing, { title: "An invitation" }, h(Waiting, { loaded, words: "Opening it…" }));
  }
  if (terms && !terms.full && !terms.game_id) {
    return h(Offer, { path, terms, onOvertaken: loaded.reload });
  }
  const [title, words, href, label] = noOffer(terms);
  return h(
    Landing,
    { key: title, title },
    h("p", null, words),
    h(WayOn, { href, primary: true }, label),
    terms?.game_id && h(Fold, { title: MOVE_SEAT, level: 2 }, h(MoveSeat, null)),
    terms && !terms.game_id && h(SeatIsMine, { onJoined: loaded.reload }),
  );
}

/** @param {Invitation | null} terms @returns {[title: string, words: string, href: string, label: string]} */
function noOffer(terms) {
  const home = /** @type {const} */ (["/home", "Go to your games"]);
  if (!terms) {
    const words = "It was withdrawn, or the link was cut short. Ask for a new one.";
    return ["This invitation is not open", words, ...home];
  }
  if (!terms.game_id) {
    return ["This table is full", "Every seat has been taken.", ...home];
  }
  const table = /** @type {const} */ ([tableOf(terms.game_id), "Go to the table"]);
  return terms.full
    ? ["You have a seat here", "You are already playing in this game.", ...table]
    : ["This is your own invitation", "Send the link to the person you want to play.", ...table];
}

/** Who is there already, and who would partner the next to sit. @param {Invitation} terms */
function othersSeated({ seats }) {
  const mate = seats.find(({ taken }) => !taken)?.partner ?? null;
  const partner = mate !== null && seats[mate].taken && seats[mate].name;
  return [
    "At the table: ",
    namesOf(seats.filter(({ taken }) => taken)),
    partner ? [". Your partner would be ", named(partner), "."] : ".",
  ];
}

/** @param {Invitation} terms */
function lengthOf({ match, target }) {
  if (!match) return `One game, to ${target}.`;
  const unit = match === "first-to-7" ? " match points" : "";
  return `${MATCH_LENGTHS[match]}${unit}, each game to ${target}.`;
}

/** @param {{path: string, terms: Invitation, onOvertaken: () => void}} props */
function Offer({ path, terms, onOvertaken }) {
  const [name, setName] = useState(() => settings().name);
  const [joined, setJoined] = useState(false);
  const host = terms.seats.find(({ host }) => host);

  function onJoined() {
    setJoined(true);
    setName(name || settings().name);
    // She may turn out to have a seat already.
    onOvertaken();
  }

  async function accept() {
    try {
      const { id } = await post(path, { name, await_seed: true });
      changeSettings({ name });
      // In place of the invitation, so that Back does not return to it.
      location.replace(tableOf(id));
      // The button stays busy until the page has gone.
      await new Promise(() => {});
    } catch (error) {
      if (refused(error, WITHDRAWN, FULL)) onOvertaken();
      throw error;
    }
  }

  const { title, help } = RACES[terms.game];
  const lines = [
    terms.game !== "two-player" && `${title}. ${help}`,
    terms.seats.length > 2 && othersSeated(terms),
    lengthOf(terms),
    COUNTING[terms.counting],
    terms.quick && QUICK,
    terms.hints ? "Hints are allowed, and all are told of each." : "No hints.",
  ];
  return h(
    Landing,
    { title: [named(host?.name ?? "Someone"), " invites you to cribbage"] },
    h(
      "ul",
      { class: "terms" },
      lines.map((line) => line && h("li", null, line)),
    ),
    h(
      Form,
      { action: "Take the seat", onSend: accept },
      h(NameField, { label: "Your name", value: name, onChange: setName }),
    ),
    joined
      ? h("p", { role: "alert" }, "Your games are here now, and this one will join them.")
      : h(AlreadyPlaying, { onJoined }),
  );
}

export default withStyles(Join);
