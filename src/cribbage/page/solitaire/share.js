/** Sharing the shuffle of a finished game. */

import { get } from "../api.js";
import { IconButton } from "../ui/icon.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { linkTo } from "./shuffles.js";

const CLOSED = { shown: "", words: "" };

/** @param {string} id @returns {Promise<string>} empty if the server does not answer */
const fetchLink = (id) =>
  get(`/api/games/${id}/replay`).then(
    (finished) => linkTo(finished.share, finished.game),
    () => "",
  );

/** A page served without HTTPS has no clipboard. @param {string} text */
const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

/** @param {string} id */
export function useShare(id) {
  // Safari copies only within the press itself, so the link must be here before it.
  const [ready, setReady] = useState("");
  useEffect(() => void fetchLink(id).then(setReady), [id]);
  const [sharing, setSharing] = useState(CLOSED);

  async function share() {
    const link = ready || (await fetchLink(id));
    setReady(link);
    if (!link) return setSharing({ shown: "", words: "The link could not be made. Try again." });
    setSharing({ shown: link, words: "Send this link to a friend." });
    if (await copy(link)) setSharing({ shown: link, words: "Link copied. Send it to a friend." });
  }
  return { ...sharing, share, close: () => setSharing(CLOSED) };
}

/** @param {{link: string, onClose: () => void}} props */
export function SharedLink({ link, onClose }) {
  const onFocus = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    event.currentTarget.select();
  return h(
    "div",
    { class: "links share" },
    h("input", {
      class: "field",
      readOnly: true,
      value: link,
      "aria-label": "Link to this shuffle",
      onFocus,
    }),
    h(IconButton, { icon: "close", label: "Put the link away", onClick: onClose }),
  );
}
