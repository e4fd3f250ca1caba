/** Work that a button starts: one at a time, and a failure is said on the page. */

import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { sentence } from "./words.js";

export function useTask() {
  const [{ busy, error }, setState] = useState({ busy: false, error: "" });
  // A second tap can come before the page is drawn again.
  const running = useRef(false);

  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    const error = await work().then(
      () => "",
      (failure) => sentence(failure.message),
    );
    running.current = false;
    setState({ busy: false, error });
  }

  return { run, busy, problem: error && h("p", { class: "problem", role: "alert" }, error) };
}
