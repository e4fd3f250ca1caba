/** Which form of Solitaire to play. It is chosen afresh, so the classic game stays the default. */

import { FORMS } from "../game/kinds.js";
import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @param {import("../table/types.js").PickerProps & {form: string}} props */
export const FormPicker = ({ form, onChange }) =>
  h(OneOf, {
    legend: "Form",
    among: Object.entries(FORMS).map(
      ([kind, { name }]) => /** @type {[string, string]} */ ([kind, name]),
    ),
    value: form,
    onChange: (kind) => onChange({ form: String(kind) }),
    help: FORMS[form].help,
  });
