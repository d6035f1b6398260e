// One step's effect on a snapshot. `docs/formats.md` describes it for readers.

import * as z from 'zod/mini';
import { HIGHEST_COUNT, storedEntity, type StoredEntity } from './format.js';

const count = z.int().check(z.gte(0), z.lte(HIGHEST_COUNT));
const id = z.int().check(z.gte(1), z.lte(HIGHEST_COUNT));

export const storedPatch = z.object({
  /** In the order they happened. Each link is told from both of its ends. */
  links: z.array(
    z.union([
      z.tuple([z.literal('create'), id, z.string()]),
      z.tuple([z.literal('delete'), id]),
      z.tuple([z.literal('link'), id, z.string(), id, z.nullable(id)]),
      z.tuple([z.literal('unlink'), id, z.string(), id]),
    ]),
  ),
  /** Each with the attributes that changed, and all of its machines and lists. */
  entities: z.array(z.custom<StoredEntity>((data) => !storedEntity(data))),
  draws: count,
  next: z.object({ id, timer: id, serials: z.record(z.string(), id) }),
});

export type Patch = z.infer<typeof storedPatch>;
