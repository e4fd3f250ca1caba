/** One list of the player's games, those that wait for them first, and the tally with each opponent. */

import { isHomeGame } from "../game/kinds.js";
import { changeSettings, settings } from "../lib/settings.js";
import { Button } from "../study/parts/button.js";
import { Failure, useLoaded, Waiting } from "../study/parts/load.js";
import { dotted, plural } from "../study/parts/words.js";
import { named } from "../ui/name.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { HEADINGS, List, Row } from "./rows.js";
import { withStyles } from "./styles.js";
import { fetchGames } from "./watch.js";

/** @import { Going, Opponent, Opponents } from "../wire.js" */
/** @import { Loaded } from "../study/parts/load.js" */

const REST_MS = 10_000;

/** @param {Going} game */
const headingOf = (game) => HEADINGS.find(([, fits]) => fits(game))?.[0];

/** An invitation that nobody took leaves nothing to look back on. @param {Going} game */
const wasWithdrawn = ({ left, seats }) => left && seats.some(({ taken, name }) => !taken && !name);

/** @param {Opponent} opponent */
function tallyRow({ name, games, wins, skunks, skunked }) {
  const details = [
    `You have won ${wins} of ${games}`,
    skunks > 0 && `${plural(skunks, "skunk")} given`,
    skunked > 0 && `${plural(skunked, "skunk")} taken`,
  ];
  return h(
    "li",
    { class: "listed" },
    h("b", null, named(name ?? "")),
    h("span", { class: "sum" }, `${wins}–${games - wins}`),
    h("small", null, dotted(details)),
  );
}

/** @param {import("../study/parts/panel.js").PanelProps} props */
function Games({ table }) {
  const loaded = useLoaded("games", fetchGames);
  /** @type {Loaded<Opponents>} */
  const tallies = useLoaded("/api/opponents");
  useEffect(() => {
    if (loaded.value?.some((game) => !isHomeGame(game)) && !settings().company) {
      changeSettings({ company: true });
    }
    const timer = setInterval(() => document.hidden || loaded.reload(), REST_MS);
    return () => clearInterval(timer);
  }, [loaded.value, loaded.error]);
  if (!loaded.value) return h(Waiting, { loaded, words: "Fetching your games…" });

  const games = loaded.value.filter((game) => !wasWithdrawn(game));
  const opponents = tallies.value?.opponents ?? [];
  const lists = HEADINGS.map(([title]) => {
    const rows = games.filter((game) => headingOf(game) === title);
    return (
      rows.length > 0 &&
      h(
        List,
        { key: title, title },
        rows.map((game) => h(Row, { key: game.id, game })),
      )
    );
  });
  return h(
    "div",
    { class: "study flow games" },
    h(Button, { icon: "plus", onClick: () => table.open("invite") }, "Play someone you know"),
    h(Failure, { loaded }),
    games.length ? lists : h("p", { class: "soft" }, "You have no games going."),
    opponents.length > 0 && h(List, { title: "Tally" }, opponents.map(tallyRow)),
    h(Failure, { loaded: tallies }),
  );
}

export default withStyles(Games);
