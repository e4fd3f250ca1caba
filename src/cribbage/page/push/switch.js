/** The switch in Settings, or what would make it work. */

import { Switch } from "../ui/options.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { isOn, obstacle, renew, turnOff, turnOn } from "./subscription.js";

export function PushSwitch() {
  const [{ wanted, failure }, setState] = useState({
    wanted: /** @type {boolean | null} */ (null),
    failure: "",
  });

  /** @param {Promise<void>} work */
  const settle = (work) =>
    work.then(
      () => setState({ wanted: null, failure: "" }),
      (error) => setState({ wanted: null, failure: error.message }),
    );
  useEffect(() => void settle(renew()), []);

  /** @param {boolean} on */
  function onChange(on) {
    // A second tap changes nothing until the first has been answered.
    setState({ wanted: wanted ?? on, failure: "" });
    if (wanted === null) settle(on ? turnOn() : turnOff());
  }

  if (obstacle()) return h("p", { class: "help", role: "status" }, obstacle());
  return h(
    "div",
    null,
    h(Switch, {
      label: "Tell me when it is my turn",
      help: "A notification on this device, in games with other people.",
      on: wanted ?? isOn(),
      onChange,
    }),
    failure && h("p", { class: "help", role: "alert" }, failure),
  );
}
