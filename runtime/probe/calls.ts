// The messages between a probe and whoever uses it from afar.

import * as z from 'zod/mini';
import type { Json, Values } from '../desk/desk.js';
import { isPlainObject } from '../values/plain.js';
import type { Probe } from './probe.js';

export type Method = Exclude<keyof Probe, 'subscribe'>;

const id = z.int();
const by = z.nullish(id);
const values = z.custom<Values>(isPlainObject);
const stretch = { text: z.optional(z.string()), offset: z.optional(id), limit: z.optional(id) };
const step = { by, drafts: z.optional(z.array(z.object({ class: z.string(), values }))) };
const some = z.optional(values);

const command = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('create'), ...step }),
  z.object({ kind: z.literal('edit'), ...step, id, values: some, add: some, remove: some }),
  z.object({ kind: z.literal('delete'), ...step, id }),
  z.object({ kind: z.literal('send'), ...step, id, event: z.string(), args: some }),
]);

const search = z.object({
  class: z.optional(z.string()),
  within: z.optional(z.object({ id, member: z.string() })),
  ...stretch,
});

const clockCommand = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['pause', 'resume', 'next-timer']) }),
  z.object({ kind: z.literal('advance'), milliseconds: z.number() }),
]);

/** What each method takes. */
export const PARAMETERS: Record<Method, readonly z.ZodMiniType[]> = {
  describe: [],
  search: [search],
  read: [id, by],
  events: [id, by, z.nullish(z.string())],
  choices: [z.object({ id, event: z.string(), parameter: z.string(), args: some, by, ...stretch })],
  attempt: [command],
  perform: [command],
  status: [],
  source: [z.string()],
  moments: [id, id],
  moment: [id],
  travel: [id],
  clock: [clockCommand],
  exportRun: [],
  importRun: [z.string()],
  reset: [],
};

export const call = z.object({ call: z.string(), method: z.string(), args: z.array(z.unknown()) });

export const reply = z.object({
  reply: z.string(),
  result: z.optional(z.custom<Json>()),
  error: z.optional(z.string()),
});

export const notice = z.object({ changed: z.literal(true) });
