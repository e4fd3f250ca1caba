/** A link for another device: to scan, to copy or to send. */

import { Button } from "../study/parts/button.js";
import { Icon } from "../ui/icon.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** The light border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** Dark on light in either theme: not every scanner reads the reverse. @param {{rows: string[]}} props */
export function QrCode({ rows }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const strokes = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return h(
    "svg",
    {
      class: "qr",
      role: "img",
      "aria-label": "QR code of the link",
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`,
    },
    h("rect", { x: -QUIET_ZONE, y: -QUIET_ZONE, width: size, height: size, fill: "#fff" }),
    h("path", { d: strokes.join(""), stroke: "#000", "shape-rendering": "crispEdges" }),
  );
}

/** Plain HTTP has no clipboard, but may still copy what is selected. @param {HTMLInputElement} field */
async function copyFrom(field) {
  if (navigator.clipboard) {
    const written = navigator.clipboard.writeText(field.value).then(() => true);
    if (await written.catch(() => false)) return true;
  }
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** Nor has it a share sheet, so there a message is begun. @param {{url: string, text: string}} props */
function Send({ url, text }) {
  // Closing the sheet without sending is a rejection too.
  const share = () => navigator.share({ text, url }).catch(() => {});
  if ("share" in navigator) return h(Button, { icon: "share", onClick: share }, "Share");
  const [scheme, label] = matchMedia("(pointer: coarse)").matches
    ? ["sms:?&", "Text it"]
    : ["mailto:?", "Email it"];
  const href = `${scheme}body=${encodeURIComponent(`${text} ${url}`)}`;
  return h("a", { class: "button", href }, h(Icon, { name: "letter" }), label);
}

/** @param {{url: string, label: string, message?: string}} props without a `message` to send with it, it is only copied */
export function Passable({ url, label, message }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(/** @type {boolean | null} */ (null));
  const copy = async () => field.current && setCopied(await copyFrom(field.current));
  const words = copied === null ? "Copy link" : copied ? "Copied" : "Copy by hand";
  return h(
    "div",
    { class: "passable" },
    h("input", {
      ref: field,
      class: "field",
      readOnly: true,
      value: url,
      "aria-label": label,
      onFocus: () => field.current?.select(),
    }),
    h(
      Button,
      { look: "primary", icon: copied ? "check" : undefined, onClick: copy },
      h("span", { "aria-live": "polite" }, words),
    ),
    message && h(Send, { url, text: message }),
  );
}

/** For a link to loopback. @param {{otherwise?: string | false}} props */
export const StaysHere = ({ otherwise }) =>
  h(
    "p",
    { class: "warning stays-here" },
    "This link opens only on this computer. For other devices on your network, start the server with:",
    h("code", null, "cribbage serve --host 0.0.0.0"),
    otherwise,
  );
