/** The time by the player's own clock, as 2026-12-25T21:05. */
export function now(time = new Date()) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The date on the player's own calendar, as 2026-12-25. */
export const today = () => now().slice(0, 10);

/** The date on which this evening began. It lasts until six in the morning. */
export const evening = () => now(new Date(Date.now() - 6 * 3_600_000)).slice(0, 10);
