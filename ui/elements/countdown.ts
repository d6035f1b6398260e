// Time left, in figures.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** `0:07`, `1:02:03`, or from a day up `13d 23h`. It reads `0:00` only once the time is up. */
export function countdownText(milliseconds: number, locale?: string): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const hours = Math.floor((seconds % DAY) / HOUR);
  if (seconds >= DAY) {
    const amount = (count: number, unit: string): string =>
      count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'narrow' });
    const days = amount(Math.floor(seconds / DAY), 'day');
    return hours > 0 ? `${days} ${amount(hours, 'hour')}` : days;
  }
  return [...(hours > 0 ? [hours] : []), Math.floor((seconds % HOUR) / MINUTE), seconds % MINUTE]
    .map((count, index) => String(count).padStart(index > 0 ? 2 : 1, '0'))
    .join(':');
}
