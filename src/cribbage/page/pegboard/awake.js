/** The screen stays on while the board is in use. A board that was left on the table lets it sleep. */

const IDLE_MS = 30 * 60_000;

export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let lock = Promise.resolve(undefined);
  let timer = 0;

  function wake() {
    if (document.hidden) return;
    // A browser takes the lock back from a hidden page, and may refuse it to save the battery.
    lock = lock
      .then((held) => (held?.released === false ? held : navigator.wakeLock?.request("screen")))
      .catch(() => undefined);
    clearTimeout(timer);
    timer = setTimeout(async () => (await lock)?.release(), IDLE_MS);
  }

  for (const type of ["visibilitychange", "click", "keydown"])
    document.addEventListener(type, wake);
  wake();
}
