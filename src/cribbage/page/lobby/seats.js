/** Who sits where at a table that is laid, and what its host may change. */

import { settings } from "../lib/settings.js";
import { capitalised } from "../lib/words.js";
import { Button } from "../study/parts/button.js";
import { dotted } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { LevelPicker } from "./seating.js";
import { withStyles } from "./styles.js";

/** @import { Controls } from "../table/types.js" */
/** @import { Sitter, View } from "../wire.js" */

/** @param {Sitter} occupant */
function whereabouts({ name, taken, level, mine, present }) {
  if (!taken) return name ? "Has left" : "Waiting for someone to open the link";
  if (level) return `The computer, at ${capitalised(level)}`;
  if (mine) return "At this device";
  return present ? "At the table" : "Away";
}

/** @param {{view: View, table: Controls}} props */
function Seats({ view, table }) {
  const { seats, seat: own } = view;
  const [level, setLevel] = useState(() => settings().level);
  const list = useRef(/** @type {HTMLElement | null} */ (null));

  /** @param {string} move @param {boolean} last whether the game then goes on */
  function arrange(move, last) {
    table.arrange(move);
    // The button is about to go.
    if (last) table.close();
    else list.current?.focus();
  }

  /** @param {number} seat */
  function row(seat) {
    const occupant = seats[seat];
    const partner = seat === seats[own].partner && "Your partner";
    const last = seats.every(({ taken }, other) => taken || other === seat);
    const name = occupant.name || "Empty seat";
    return h(
      "li",
      { key: seat, class: "listed", "aria-label": name },
      h("b", null, named(name)),
      h("small", null, dotted([partner, occupant.host && "Host", whereabouts(occupant)])),
      h(
        "div",
        { class: "button-row" },
        occupant.can_partner &&
          h(Button, { onClick: () => arrange(`partner ${seat}`, false) }, "Make my partner"),
        occupant.can_hand_over &&
          h(
            Button,
            { onClick: () => arrange(`computer ${seat} ${level}`, last) },
            "Give to the computer",
          ),
      ),
    );
  }

  return h(
    "div",
    { class: "study flow seat-list" },
    seats.some(({ can_hand_over }) => can_hand_over) &&
      h(LevelPicker, { legend: "The computer’s level", value: level, onChange: setLevel }),
    h(
      "ul",
      { ref: list, tabIndex: -1, "aria-label": "The seats, clockwise from yours" },
      seats.map((_, at) => row((own + at) % seats.length)),
    ),
  );
}

export default withStyles(Seats);
