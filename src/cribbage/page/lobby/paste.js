/** For a link that would open in a mail app's own browser, where the player is a stranger. */

import { address } from "../lib/addresses.js";
import { setSheetSteps } from "../lib/navigation.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Field, Form } from "./form.js";
import { placeIn } from "./pasted.js";
import { withStyles } from "./styles.js";

function Paste() {
  const [text, setText] = useState("");
  async function open() {
    const place = placeIn(text, location.host);
    await setSheetSteps(0);
    location.assign(address(place));
  }
  return h(
    "div",
    { class: "study" },
    h(
      Form,
      { action: "Open it", onSend: open },
      h(Field, {
        label: "The link",
        value: text,
        onChange: setText,
        help: "An invitation, a game, a Solitaire, or a link from your other device. The whole message will do.",
        input: { required: true, autocomplete: "off", autocapitalize: "none" },
      }),
    ),
  );
}

export default withStyles(Paste);
