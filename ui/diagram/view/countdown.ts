// The time that a timer has left, in a few characters.

import type { Label, Wording } from '../../base/labels.js';

const SECONDS: Label = ['diagram.seconds', '{seconds} s'];
const DAYS: Label = ['diagram.days', '{days} d'];
const DAYS_AND_HOURS: Label = ['diagram.daysAndHours', '{days}d {hours}h'];

export function countdown(milliseconds: number, wording: Wording): string {
  const tenths = Math.ceil(Math.max(0, milliseconds) / 100);
  if (tenths < 100) return wording.say(SECONDS, { seconds: (tenths / 10).toFixed(1) });
  const seconds = Math.ceil(tenths / 10);
  if (seconds < 60) return wording.say(SECONDS, { seconds });
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit)) as [
    number,
    number,
    number,
  ];
  if (days >= 100) return wording.say(DAYS, { days });
  if (days > 0) return wording.say(DAYS_AND_HOURS, { days, hours: hours % 24 });
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}
