/** Who is here tonight: the roster, with a tap for each who comes or goes. */

import { classes } from "../lib/classes.js";
import { LONGEST_NAME, submitting } from "../pegboard/setup.js";
import { Button } from "../study/parts/button.js";
import { Fold } from "../study/parts/sections.js";
import { dotted } from "../study/parts/words.js";
import { Icon, IconButton } from "../ui/icon.js";
import { named } from "../ui/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Empty, Field } from "./frame.js";
import { useLive } from "./live.js";
import { enter, entriesFor, newId } from "./outbox.js";
import { rosterWith } from "./pending.js";
import { GetReady, Readiness } from "./ready.js";
import { PasteNames, PlayerForm } from "./roster.js";
import { matching } from "./words.js";

/** @import { ClubView, PlayerEntry } from "../wire.js" */
/** @import { NightProps } from "./night.js" */

/** @param {NightProps} props */
export function CheckIn({ club, path, id, night, open }) {
  /** @type {import("./live.js").Live<ClubView>} */
  const { view } = useLive(path, "club");
  const [typed, setTyped] = useState("");
  if (!view) return h(Empty, null, "Fetching the roster…");
  const roster = rosterWith(view.roster, entriesFor(path));
  const [name, here, fits] = [typed.trim(), new Set(night.here), matching(typed)];
  const found = roster.filter((one) => fits(one.name));
  const same = found.find((one) => matching(one.name)(name));

  /** @param {string} player */
  const checkIn = (player, here = true) =>
    /** @type {const} */ ({ type: "check-in", night: id, player, here });

  /** @param {boolean} guest */
  function add(guest) {
    const player = newId();
    enter(path, { type: "player", player, name, guest }, checkIn(player));
    setTyped("");
  }

  function onEnter() {
    if (name && same) enter(path, checkIn(same.player));
    if (name && same) setTyped("");
    else if (name && !found.length) add(false);
  }

  /** @param {PlayerEntry} one */
  function person(one) {
    const [isHere, shown] = [here.has(one.player), view?.names[one.player] ?? one.name];
    const onClick = () => enter(path, checkIn(one.player, !isHere));
    const notes = dotted([one.guest && "Guest", one.fixed && "Fixed seat"]);
    const edit = () => open("Player", (props) => h(PlayerForm, { ...props, player: one }));
    return h(
      "li",
      { key: one.player, class: classes(isHere && "here") },
      h(
        "button",
        { type: "button", class: "person", "aria-pressed": isHere, onClick },
        h("span", { class: "tick" }, isHere && h(Icon, { name: "check" })),
        h("span", null, named(shown), notes.length > 0 && h("small", { class: "help" }, notes)),
      ),
      h(IconButton, { icon: "settings", label: `Change ${shown}`, onClick: edit }),
    );
  }

  // Last month's guests are found by name, or under the fold.
  const isRegular = (/** @type {PlayerEntry} */ one) =>
    name || here.has(one.player) || one.player in night.names || !(one.guest || one.retired);
  const [regulars, others] = [found.filter(isRegular), found.filter((one) => !isRegular(one))];
  const paste = () => open("Paste a roster", (props) => h(PasteNames, props));
  const field = { value: typed, onChange: setTyped, maxLength: LONGEST_NAME };
  return [
    h(
      "form",
      { class: "flow", onSubmit: submitting(onEnter) },
      h(Field, { label: "Find or add a name", autocapitalize: "words", ...field }),
      name &&
        !same &&
        h(
          "div",
          { class: "button-row" },
          h(Button, { icon: "plus", onClick: () => add(false) }, "Member"),
          h(Button, { icon: "plus", onClick: () => add(true) }, "Guest"),
        ),
    ),
    h("h2", { "aria-live": "polite" }, here.size ? `${here.size} here` : "Who is here?"),
    !roster.length && h("p", null, "Add names one by one, or paste them all. They are kept."),
    regulars.length > 0 && h("ul", { class: "roster" }, regulars.map(person)),
    others.length > 0 &&
      h(
        Fold,
        { title: "Guests and past members" },
        h("ul", { class: "roster" }, others.map(person)),
      ),
    h(Button, { icon: "list", onClick: paste }, "Paste a roster"),
    h(Readiness, { club, onOpen: () => open("Get ready", () => h(GetReady, null)) }),
  ];
}
