/** Which form of Solitaire to play. */

import { FORMS } from "../game/kinds.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @param {import("../table/types.js").PickerProps} props */
export const FormPicker = ({ values: { form }, onChange }) =>
  h(OneOf, {
    legend: "Game",
    among: Object.entries(FORMS).map(
      ([kind, { name }]) => /** @type {[string, string]} */ ([kind, name]),
    ),
    value: form,
    onChange: (kind) => onChange({ form: String(kind) }),
    help: FORMS[form].help,
  });
