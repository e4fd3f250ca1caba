/** The room in which a club is run. The address, after its #, says which screen is open. */

import { keepPage } from "../device/kept-page.js";
import { ignoreEchoes } from "../ui/presses.js";
import { h, render } from "../vendor/preact.js";
import { Club } from "./club.js";
import { Clubs } from "./clubs.js";
import { Linked } from "./linked.js";
import { Night } from "./night.js";
import { keepSending } from "./outbox.js";
import { usePlace } from "./places.js";
import { Season } from "./season.js";

function Room() {
  const [club, screen, subject, tab] = usePlace();
  if (!club) return h(Clubs, null);
  if (club === "link") return h(Linked, { key: screen, token: screen, tab: subject });
  if (screen === "night") return h(Night, { key: subject, club, id: subject, tab });
  if (screen === "season") return h(Season, { key: subject, club, name: subject });
  return h(Club, { key: club, id: club });
}

ignoreEchoes();
render(h(Room, null), document.body);
keepSending();
// The room works without it, and the next visit tries again.
keepPage().catch(() => {});
