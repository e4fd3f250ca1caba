/** The player's settings: remembered, shared between tabs, and worn by the page. */

import { useEffect, useState } from "../vendor/hooks.js";
import { mirror } from "./mirror.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  level: "club",
  target: 121,
  counting: "automatic",
  solitaireCounting: "automatic",
  speed: "normal",
  quickPlay: false,
  confirmPlay: false,
  fourColours: false,
  largeCards: false,
  theme: "system",
  sound: false,
  tracker: true,
  notes: true,
};

/** @typedef {typeof DEFAULTS} Settings */

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();

/** @returns {Settings} */
export function settings() {
  const saved = recall("settings", /** @type {Partial<Settings>} */ ({}));
  // Settings saved when both games shared one way of counting.
  const shared = saved.counting &&
    saved.counting !== "automatic" && { solitaireCounting: "practice" };
  return { ...DEFAULTS, ...shared, ...saved };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  remember("settings", { ...settings(), ...change });
  mirror("settings");
  wearSettings();
}

/** The settings, in a component that is drawn again when they change. */
export function useSettings() {
  const [current, setCurrent] = useState(settings);
  useEffect(() => {
    const update = () => setCurrent(settings());
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return current;
}

export function wearSettings() {
  const { theme, fourColours } = settings();
  const root = document.documentElement;
  const systemTheme = darkSystem.matches ? "dark" : "light";
  root.dataset.theme = theme === "system" ? systemTheme : theme;
  root.dataset.fourColours = String(fourColours);
  const linen = getComputedStyle(root).getPropertyValue("--linen");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", linen);
  changes.dispatchEvent(new Event("change"));
}

darkSystem.addEventListener("change", wearSettings);
addEventListener("storage", (event) => event.key?.endsWith(":settings") && wearSettings());
wearSettings();
