// The shapes of all that a client may send. Arguments and settings then meet the model's schemas.

import * as z from 'zod/mini';
import type { JsonObject } from '../../runtime/desk/desk.js';
import { isPlainObject } from '../../runtime/values/plain.js';

const DEEPEST = 32;

/** A Socket.IO message can also hold binary data. */
function isJson(value: unknown, depth: number): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value === 'number') return Number.isFinite(value);
  if (depth >= DEEPEST || !(Array.isArray(value) || isPlainObject(value))) return false;
  return Object.values(value).every((item) => isJson(item, depth + 1));
}

const values = z._default(
  z.custom<JsonObject>(
    (value) => isPlainObject(value) && isJson(value, 0),
    `It must be a JSON object, nested at most ${DEEPEST} deep`,
  ),
  () => ({}),
);
const text = z.string('It must be text');
const word = text.check(z.maxLength(200, 'It is too long'));
const wholeNumber = z.int('It must be a whole number');

/** What does not fit counts as not given, so that the checks on connecting keep their order. */
const ifFitting = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined);

export const credentials = z.object({
  code: z.catch(word, ''),
  name: ifFitting(text),
  playerId: ifFitting(word),
  ticket: ifFitting(word.check(z.minLength(32))),
  version: ifFitting(word),
});

export const moveMessage = z.strictObject(
  {
    entity: wholeNumber,
    event: word,
    args: values,
    id: z.optional(z.strictObject({ series: word, number: wholeNumber }, 'It is no id')),
  },
  'It must be an object with an entity, an event, and perhaps args and an id',
);

export const newRoomRequest = z.object(
  { game: word, settings: values },
  'It must be an object with a game, and perhaps settings',
);

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The first fault that a schema found in `subject`, with its place. */
export function faultIn(subject: string, issues: readonly Issue[]): string {
  const { path, message } = issues[0]!;
  const place = path.map(String).join('.');
  return `${subject}${place && `, at ${place}`}: ${message}`;
}

/** A name as it is given to the model, or what is wrong with it. */
export function readName(given: string, longest: number): { name: string } | { fault: string } {
  const name = given.normalize().replace(/\s+/g, ' ').trim();
  if (name === '') return { fault: 'Give a name to join this room' };
  if (Array.from(name).length > longest)
    return { fault: `A name has at most ${longest} characters` };
  // Those that turn the direction of text would also turn what stands after the name.
  if (/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u.test(name)) {
    return { fault: 'A name cannot hold control characters' };
  }
  return { name };
}
