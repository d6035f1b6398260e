// Numbers, times and lengths of time, in words and back.

const SECOND = 1000;
const DAY = 86_400 * SECOND;

const UNITS = [
  { short: 'w', size: 7 * DAY, names: /^(w|weeks?)$/ },
  { short: 'd', size: DAY, names: /^(d|days?)$/ },
  { short: 'h', size: 3600 * SECOND, names: /^(h|hrs?|hours?)$/ },
  { short: 'min', size: 60 * SECOND, names: /^(m|mins?|minutes?)$/ },
  { short: 's', size: SECOND, names: /^(|s|secs?|seconds?)$/ },
  { short: 'ms', size: 1, names: /^(ms|milliseconds?)$/ },
];

const NUMBERS = new Intl.NumberFormat('en');

export function numeral(count: number): string {
  return NUMBERS.format(count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** Its two largest units, as in `2 d 3 h`. */
export function durationText(milliseconds: number): string {
  let left = Math.max(0, Math.ceil(milliseconds / SECOND)) * SECOND;
  const parts = UNITS.slice(1, -1).map(({ short, size }) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? `${numeral(count)} ${short}` : '';
  });
  const largest = parts.findIndex(Boolean);
  return largest < 0
    ? '0 s'
    : parts
        .slice(largest, largest + 2)
        .join(' ')
        .trim();
}

/** The milliseconds in `90`, `1.5 min` or `2d 3h`. A bare number is seconds. Null for other text. */
export function durationOf(text: string): number | null {
  if (text.length > 100) return null;
  let total = 0;
  const amount = /(\d+(?:\.\d*)?|\.\d+)\s*([a-z]*)/g;
  const rest = text.toLowerCase().replace(amount, (_, count: string, name: string) => {
    total += Number(count) * (UNITS.find(({ names }) => names.test(name))?.size ?? NaN);
    return '';
  });
  return rest.trim() === '' && total >= 1 ? Math.round(total) : null;
}

const padded = (number: number): string => String(number).padStart(2, '0');

/** The local day and time of day. A clock that began at zero tells the time since then instead. */
export function timeText(now: number): { readonly day: string; readonly time: string } {
  if (now >= 0 && now < 3650 * DAY) {
    const days = Math.floor(now / DAY);
    return { day: days > 0 ? `${days} d` : '', time: new Date(now).toISOString().slice(11, 19) };
  }
  const date = new Date(now);
  if (Number.isNaN(date.getTime())) return { day: '', time: `${now} ms` };
  return {
    day: [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(padded).join('-'),
    time: [date.getHours(), date.getMinutes(), date.getSeconds()].map(padded).join(':'),
  };
}
