/** Asks the one scorer, on the server or the device, and says why if it cannot be asked. */

import { request } from "../api.js";
import { keeping } from "../device/status.js";
import { serverless } from "../lib/addresses.js";
import { capitalised } from "../lib/words.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const TIMEOUT_MS = 8000;
const NO_SIGNAL =
  "There is no signal, and the counter is not kept on this device. Count by eye, and peg with the number keys.";
const DOWNLOAD = "Counting needs one download of about 16 MB. The number keys work without it.";

/**
 * @template T
 * @param {string | null} path
 * @returns {{answer?: T, meanwhile: import("../vendor/preact.js").ComponentChildren}}
 */
export function useCounted(path) {
  const [heard, setHeard] = useState(/** @type {{path?: string, answer?: T, why?: string}} */ ({}));
  const [tries, setTries] = useState(0);
  const mustAgree = serverless && keeping() === "" && !tries;
  useEffect(() => {
    if (!path) return;
    setHeard({});
    if (!navigator.onLine && keeping() !== "kept") return setHeard({ path, why: NO_SIGNAL });
    if (mustAgree) return setHeard({ path, why: DOWNLOAD });
    let wanted = true;
    request("GET", path, undefined, TIMEOUT_MS)
      .then(
        (answer) => ({ answer }),
        ({ status, message }) => ({
          why: status && status < 502 ? `${capitalised(message)}.` : NO_SIGNAL,
        }),
      )
      .then((outcome) => wanted && setHeard({ path, ...outcome }));
    return () => {
      wanted = false;
    };
  }, [path, tries]);

  const { answer, why } = heard.path === path ? heard : {};
  const again = { type: "button", class: "button", onClick: () => setTries(tries + 1) };
  const meanwhile = why
    ? [h("p", null, why), h("button", again, why === DOWNLOAD ? "Download it" : "Try again")]
    : path && h("p", null, "Counting…");
  return { answer, meanwhile };
}
