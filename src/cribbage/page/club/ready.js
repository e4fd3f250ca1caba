/** Leads the organiser to make the download at home, before she is in a hall with no signal. */

import { clubCopies, clubNews } from "../device/club-news.js";
import { keeping } from "../device/status.js";
import { serverless } from "../lib/addresses.js";
import { Button } from "../study/parts/button.js";
import { useFetched } from "../ui/fetched.js";
import { Icon } from "../ui/icon.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { refreshScreen, useNews } from "./live.js";

const PURPOSE = {
  lede: "Run the whole night with no signal.",
  offer:
    "This phone then draws seats and works out the standings by itself, and sends the night " +
    "to the server when it can. Your games against the computer are dealt here too.",
  kept: "This phone can run a night with no signal.",
};

/** @param {{club: string, onOpen: () => void}} props */
export function Readiness({ club, onOpen }) {
  useNews(clubNews, "status");
  if (keeping() === "kept" && (serverless || club in clubCopies.copies)) {
    const words = "This phone is ready for a hall with no signal.";
    return h("p", { class: "club-ready" }, h(Icon, { name: "check" }), words);
  }
  if (keeping() === "kept") return h("p", { class: "club-ready" }, "Checking this phone’s copy…");
  return h(
    "section",
    { class: "club-unready flow" },
    h("h2", null, "No signal in the hall?"),
    h("p", null, "Get this phone ready while you have one, or it cannot draw seats there."),
    h(Button, { icon: "download", onClick: onOpen }, "Get this phone ready"),
  );
}

export function GetReady() {
  const [module, meanwhile] = useFetched(() => import("../panels/keep.js"));
  // The first request after the download copies the club to the phone.
  useEffect(() => () => void refreshScreen().catch(() => {}), []);
  return module ? h(module.default, { purpose: PURPOSE }) : meanwhile;
}
