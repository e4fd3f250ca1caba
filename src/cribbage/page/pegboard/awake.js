/** The screen stays on while the board is in use. A board that was left on the table lets it sleep. */

const IDLE_MS = 30 * 60_000;

/** @returns {() => void} what lets it sleep again */
export function keepAwake(idleMs = IDLE_MS) {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let lock = Promise.resolve(undefined);
  let timer = 0;
  const release = async () => (await lock)?.release();

  function wake() {
    if (document.hidden) return;
    // A browser takes the lock back from a hidden page, and may refuse it to save the battery.
    lock = lock
      .then((held) => (held?.released === false ? held : navigator.wakeLock?.request("screen")))
      .catch(() => undefined);
    clearTimeout(timer);
    if (Number.isFinite(idleMs)) timer = setTimeout(release, idleMs);
  }

  const types = ["visibilitychange", "click", "keydown"];
  for (const type of types) document.addEventListener(type, wake);
  wake();
  return () => {
    for (const type of types) document.removeEventListener(type, wake);
    release();
  };
}
