/** The rules and advice for every game. */

import { RACES, RACES_BY_TITLE } from "../game/kinds.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { useLoaded, Waiting } from "./parts/load.js";
import { GAMES, styled } from "./parts/panel.js";
import { Tabs } from "./parts/tabs.js";
import { loadArticle } from "./reading/article.js";

/** @import { PanelProps } from "./parts/panel.js" */

export default styled(Reading, new URL("./reading/reading.css", import.meta.url));

/** @param {PanelProps} props */
function Reading(props) {
  const [game, setGame] = useState(props.game in RACES ? props.game : "solitaire");
  const race = game in RACES;
  const article = useLoaded(game, loadArticle);
  return h(
    "div",
    { class: "study reading flow" },
    h(Tabs, { legend: "Game", among: GAMES, value: race ? "two-player" : game, onChange: setGame }),
    race &&
      h(Tabs, {
        legend: "Kind of cribbage",
        among: RACES_BY_TITLE,
        value: game,
        onChange: setGame,
      }),
    article.value
      ? h("article", { key: game }, article.value)
      : h(Waiting, { loaded: article, words: "Finding the page…" }),
  );
}
