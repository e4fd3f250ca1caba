/** One player on several devices: a code, a recovery link, and cutting the others off. */

import { get, post, request } from "../api.js";
import { Button, DeleteButton } from "../study/parts/button.js";
import { useLoaded, Waiting } from "../study/parts/load.js";
import { Fold, Section } from "../study/parts/sections.js";
import { useTask } from "../study/parts/task.js";
import { plural } from "../study/parts/words.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Passable, QrCode, StaysHere } from "./link.js";
import { JOINED, TypeCode } from "./pairing.js";
import { withStyles } from "./styles.js";
import { shareSettings } from "./sync.js";

/** @import { Link, Me } from "../wire.js" */

const LOOK_MS = 3000;

/** A link that is made on request, and lives only as long as it is on show. @param {string} path */
function useLink(path) {
  const [link, setLink] = useState(/** @type {(Link & {made: number}) | null} */ (null));
  const { run, problem } = useTask();
  const make = () =>
    run(async () => {
      await shareSettings();
      setLink({ ...(await post(path, {})), made: Date.now() });
    });
  return { link, make, problem, drop: () => setLink(null) };
}

/** @param {{me: Me, onJoined: () => void}} props */
function ShowCode({ me, onJoined }) {
  const { link, make, problem, drop } = useLink("/api/me/code");
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!link) return;
    const timer = setInterval(async () => {
      setNow(Date.now());
      if (Date.now() > link.made + 1000 * (link.seconds ?? 0)) return clearInterval(timer);
      const latest = await get("/api/me").catch(() => me);
      if (latest.devices > me.devices) onJoined();
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, [link]);
  useEffect(drop, [me.devices]);

  const seconds = link ? (link.seconds ?? 0) - Math.max(0, now - link.made) / 1000 : 0;
  return h(
    Section,
    { title: "Add a device" },
    h(
      "div",
      { class: "flow", role: "status", "aria-atomic": false },
      link && seconds > 0
        ? [
            link.travels ? h(QrCode, { rows: link.qr }) : h(StaysHere, null),
            h("p", { class: "device-code" }, link.code),
            h(
              "p",
              null,
              `On the other device, ${link.travels ? "scan this, or " : ""}type the code at `,
              h("code", null, link.url.replace(/^https?:\/\/|#.*/g, "")),
              ". ",
              h(
                "span",
                { "aria-live": "off" },
                `It works once, in the next ${plural(Math.ceil(seconds / 60), "minute")}.`,
              ),
            ),
          ]
        : h(
            "p",
            null,
            link
              ? "That code has run out."
              : "A code joins a phone, tablet or computer to this one.",
          ),
    ),
    problem,
    h(
      Button,
      { look: link ? undefined : "primary", onClick: make },
      link ? "Show a new code" : "Show a code",
    ),
  );
}

/** @param {{me: Me, onMade: () => void}} props */
function Recovery({ me, onMade }) {
  const { link, make, problem } = useLink("/api/me/recovery");
  useEffect(() => void (link && onMade()), [link]);
  return h(
    Section,
    { title: "Recovery link" },
    h(
      "p",
      { role: "status" },
      link
        ? "Keep this somewhere safe now: it is shown only once. Anyone who has it can play as you."
        : "It brings your games back after a lost phone or cleared cookies. " +
            (me.recovery ? "You have one, which cannot be shown again." : "You have none yet."),
    ),
    link &&
      h(Passable, {
        key: link.url,
        url: link.url,
        label: "Your recovery link",
        message: "My Fifteen Two recovery link:",
      }),
    problem,
    link || me.recovery
      ? h(DeleteButton, {
          label: "Replace the link",
          question: "The old link will stop working. Replace it?",
          yes: "Yes, replace",
          onDelete: make,
        })
      : h(Button, { onClick: make }, "Make a recovery link"),
  );
}

/** @param {import("../study/parts/panel.js").PanelProps} props */
function Devices({ table }) {
  /** @type {import("../study/parts/load.js").Loaded<Me>} */
  const loaded = useLoaded("/api/me");
  const [joined, setJoined] = useState(false);
  /** Counted, since each makes any link on show useless. */
  const [cuts, setCuts] = useState(0);
  const { run, problem } = useTask();
  const me = loaded.value;
  if (!me) return h(Waiting, { loaded, words: "One moment…" });

  const cutOff = () =>
    run(async () => {
      await request("DELETE", "/api/me/devices");
      setCuts(cuts + 1);
      loaded.reload();
    });
  function onJoined() {
    setJoined(true);
    loaded.reload();
  }

  return h(
    "div",
    { class: "study flow roomy" },
    h(
      "p",
      { class: "lede", role: "status" },
      me.devices > 1
        ? `Your games are on ${me.devices} devices.`
        : "Your games are on this device.",
      me.unseen_devices > 0 &&
        " Any that you had before you used your recovery link can open them too, until you cut it off.",
    ),
    h(ShowCode, { key: `code ${cuts}`, me, onJoined: loaded.reload }),
    h(
      Fold,
      { title: "I have a code" },
      joined
        ? [
            h("p", { role: "alert" }, JOINED),
            h(Button, { look: "primary", onClick: table.close }, "See the games"),
          ]
        : h(TypeCode, { onJoined }),
    ),
    h(Recovery, { key: `recovery ${cuts}`, me, onMade: loaded.reload }),
    (me.devices > 1 || me.unseen_devices > 0 || me.recovery) &&
      h(
        Section,
        { title: "Lost a device?" },
        problem,
        h(DeleteButton, {
          label: "Cut off the others",
          question:
            "Your games stay on this device. Every other device loses them, and your codes and " +
            "recovery link stop working.",
          yes: "Yes, cut off",
          onDelete: cutOff,
        }),
      ),
  );
}

export default withStyles(Devices);
