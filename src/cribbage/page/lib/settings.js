/** The player's settings: remembered, shared between tabs, and applied to the page. */

import { useEffect, useState } from "../vendor/hooks.js";
import { backUp } from "./cookie-backup.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  level: "club",
  target: 121,
  counting: "automatic",
  match: "",
  gamePoints: false,
  solitaireCounting: "automatic",
  form: "solitaire",
  speed: "normal",
  quickPlay: false,
  confirmPlay: false,
  fourColours: false,
  largeCards: false,
  theme: "system",
  sound: false,
  tracker: true,
  notes: true,
  coach: false,
  parHoles: false,
  /** Whether the player has taken a hint, knowing that it marks the game. */
  hintWarned: false,
  /** The player's levels and misses in the trainer, as the server wrote them. */
  trainer: "",
  name: "",
  otherName: "",
  /** Whether the server keeps these settings too, for the player's other devices. */
  linked: false,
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
  backUp("settings");
  applySettings();
}

/** @param {() => void} listener @returns {() => void} stops listening */
export function onSettings(listener) {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

/** The settings, in a component that is drawn again when they change. */
export function useSettings() {
  const [current, setCurrent] = useState(settings);
  useEffect(() => onSettings(() => setCurrent(settings())), []);
  return current;
}

export function applySettings() {
  const { theme, fourColours } = settings();
  const root = document.documentElement;
  const systemTheme = darkSystem.matches ? "dark" : "light";
  root.dataset.theme = theme === "system" ? systemTheme : theme;
  root.dataset.fourColours = String(fourColours);
  const linen = getComputedStyle(root).getPropertyValue("--linen");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", linen);
  changes.dispatchEvent(new Event("change"));
}

darkSystem.addEventListener("change", applySettings);
addEventListener("storage", (event) => event.key?.endsWith(":settings") && applySettings());
applySettings();
