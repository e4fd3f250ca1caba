/** `/devices`, where a device's link or a recovery link leads. */

import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Field, Form } from "./form.js";
import { Landing, WayOn } from "./landing.js";
import { withStyles } from "./styles.js";
import { joinDevice } from "./sync.js";

const CAUTION =
  "Use only a code or link that you made yourself. Whoever made it will be able to see, play and " +
  "delete all the games on this device.";

export const JOINED = "This device now has the games, history and settings of both.";

/** Out of the address bar and the history at once: it is as good as a password. */
function takeCode() {
  const code = location.hash.slice(1);
  if (code) history.replaceState(null, "", location.pathname);
  return code;
}

/** @param {{onJoined: () => void, label?: string}} props */
export function TypeCode({ onJoined, label = "Code from your other device" }) {
  const [typed, setTyped] = useState("");
  // A whole link may be pasted.
  const onSend = () => joinDevice(typed.slice(typed.indexOf("#") + 1)).then(onJoined);
  return h(
    Form,
    { action: "Join", onSend },
    h(Field, {
      label,
      value: typed,
      onChange: setTyped,
      help: CAUTION,
      input: { required: true, autocomplete: "off", autocapitalize: "characters" },
    }),
  );
}

function Pairing() {
  const [code, setCode] = useState(takeCode);
  const [joined, setJoined] = useState(false);
  const onJoined = () => setJoined(true);
  useEffect(() => {
    const takeAnother = () => {
      setCode(takeCode());
      setJoined(false);
    };
    addEventListener("hashchange", takeAnother);
    return () => removeEventListener("hashchange", takeAnother);
  }, []);

  if (joined) {
    return h(
      Landing,
      { key: "joined", title: "Joined" },
      h("p", null, JOINED),
      h(WayOn, { href: "/home", primary: true }, "Go to your games"),
    );
  }
  return h(
    Landing,
    { key: code, title: code ? "Is this link your own?" : "Join your other device" },
    code
      ? h(
          Form,
          { action: "Yes, join this device", onSend: () => joinDevice(code).then(onJoined) },
          h("p", null, "It joins this device to another, with the games of both."),
          h("p", { class: "warning" }, CAUTION),
        )
      : [
          h(
            "p",
            null,
            "On the other device, go Home, choose More, then Your devices, and show a code.",
          ),
          h(TypeCode, { onJoined }),
        ],
    h(WayOn, { href: "/" }, code ? "No, leave it" : "Not now"),
  );
}

export default withStyles(Pairing);
