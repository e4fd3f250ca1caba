/** On an iPhone or iPad, a page on the Home Screen is apart from Safari: it shares no storage, and only it has push. */

const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;

export const outsideHomeScreen = isApple && !(/** @type {any} */ (navigator).standalone);

export const ADD_THE_ICON =
  "Tap Share, then Add to Home Screen, and open Fifteen Two from its icon.";
