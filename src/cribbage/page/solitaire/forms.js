/** Which form of Solitaire to play. It is chosen afresh, so the classic game stays the default. */

import { OneOf } from "../ui/options.js";
import { h } from "../vendor/preact.js";

/** @type {Record<string, {name: string, help: string}>} */
export const FORMS = {
  solitaire: { name: "Classic", help: "Four deals, which use the whole pack." },
  "one-deal-solitaire": { name: "One deal", help: "The first deal alone, for a quick game." },
  "pegging-solitaire": {
    name: "With pegging",
    help: "Four deals, and you also play out both hands for pegs.",
  },
};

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
