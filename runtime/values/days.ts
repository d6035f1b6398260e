// Between a `Date`, which names a day, and the `Instant`s of that day in some time zone.
//
// The zone is never the machine's, so that a run replays the same everywhere.

const SECOND = 1000;
const DAY = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

/** How many milliseconds the zone's clocks are ahead of UTC. */
function offsetAt(instant: number, timeZone: string): number {
  if (timeZone === 'UTC') return 0;
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
    formats.set(timeZone, format);
  }
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instant)) ?? [];
  const offset = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * SECOND;
  return sign === '+' ? offset : -offset;
}

function midnightOf(date: string): number {
  const midnight = Date.parse(`${date}T00:00:00Z`);
  // `Date.parse` takes the 30th of February for a day in March.
  if (!Number.isNaN(midnight) && dateOf(midnight) === date) return midnight;
  throw new RangeError(`${JSON.stringify(date)} is not a date such as "2030-12-31"`);
}

/** When the zone's clocks first show `shown` or later. It searches, since they may skip that. */
function instantOf(shown: number, timeZone: string): number {
  let [before, after] = [shown - DAY, shown + DAY];
  while (after - before > SECOND) {
    const middle = before + Math.floor((after - before) / 2 / SECOND) * SECOND;
    if (middle + offsetAt(middle, timeZone) >= shown) after = middle;
    else before = middle;
  }
  return after;
}

/** The day on which an instant falls, in a time zone such as `Europe/Paris`. */
export function dateOf(instant: number, timeZone = 'UTC'): string {
  return new Date(instant + offsetAt(instant, timeZone)).toISOString().split('T')[0]!;
}

/** The first instant of a day, in a time zone such as `Europe/Paris`, or else in UTC. */
export function startOfDay(date: string, timeZone?: string): number;
export function startOfDay(date: string | null, timeZone?: string): number | null;
export function startOfDay(date: string | null, timeZone = 'UTC'): number | null {
  return date === null ? null : instantOf(midnightOf(date), timeZone);
}

/** The instant at which a day is over, which is the first of the next. */
export function endOfDay(date: string, timeZone?: string): number;
export function endOfDay(date: string | null, timeZone?: string): number | null;
export function endOfDay(date: string | null, timeZone = 'UTC'): number | null {
  return date === null ? null : instantOf(midnightOf(date) + DAY, timeZone);
}
