// The stored form of a timeline. `docs/formats.md` describes it for readers.

import * as z from 'zod/mini';
import { storedPatch } from '../snapshot/patch-format.js';
import { END_OF_TIME } from './session.js';

export const RUN_FORMAT = 1;

/** In characters. */
export const LARGEST_RUN = 200_000_000;

const time = z.int().check(z.gte(-END_OF_TIME), z.lte(END_OF_TIME));
const ref = z.object({ id: z.int(), class: z.string(), label: z.string() });
const words = z.nullable(z.string());

const problem = z.object({
  kind: z.string(),
  message: z.string(),
  source: z.nullable(z.string().check(z.regex(/:\d+$/))),
  entity: z.nullable(ref),
});

const change = z.object({
  kind: z.enum(['create', 'delete', 'set', 'state', 'add', 'remove']),
  entity: ref,
  member: words,
  from: words,
  to: words,
});

const moment = { time, title: z.string(), subject: z.nullable(ref), sender: z.nullable(ref) };

export const storedRun = z.object({
  start: z.object({ time, snapshot: z.unknown() }),
  moments: z.array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.enum(['do', 'undo', 'redo']),
        ...moment,
        taken: z.array(z.object({ entity: ref, machine: z.string(), transition: z.string() })),
        patch: storedPatch,
      }),
      z.object({
        kind: z.enum(['refusal', 'error']),
        ...moment,
        problem,
        changes: z.array(change),
      }),
    ]),
  ),
  end: z.object({ time }),
});

export type StoredRun = z.infer<typeof storedRun>;
export type StoredMoment = StoredRun['moments'][number];
