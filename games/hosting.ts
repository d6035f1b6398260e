// What a game's `room` entry promises of its schemas.

import type { ZodType } from 'zod';

/** They are for a room server to check settings and moves with, so their shapes are left out. */
export type Schemas = Readonly<
  Record<string, { readonly data?: ZodType; readonly events: Readonly<Record<string, ZodType>> }>
>;
