const HOUR_MS = 3_600_000;
/** Every time zone in use is a whole number of quarter hours from UTC. */
const STEP_MS = HOUR_MS / 4;
const MAX_OFFSET_MS = 15 * HOUR_MS;
const LAST_TIME = Date.parse('9999-12-31T23:59:59Z');

/** Walks up to the day, since a change of the clocks can skip midnight or repeat it. */
function startOf(midnightInUtc: number, timeZone: string): string {
  const format = new Intl.DateTimeFormat('en', { timeZone, day: 'numeric' });
  const dayBefore = new Date(midnightInUtc - 1).getUTCDate();
  const twoDaysBefore = new Date(midnightInUtc - 24 * HOUR_MS - 1).getUTCDate();
  let time = midnightInUtc - MAX_OFFSET_MS;
  while ([dayBefore, twoDaysBefore].includes(Number(format.format(time)))) time += STEP_MS;
  // A five-digit year would sort first as text.
  return new Date(Math.min(time, LAST_TIME)).toISOString();
}

export function startOfDay(day: string, timeZone = 'UTC'): string {
  return startOf(Date.parse(day), timeZone);
}

export function startOfNextDay(day: string, timeZone = 'UTC'): string {
  return startOf(Date.parse(day) + 24 * HOUR_MS, timeZone);
}
