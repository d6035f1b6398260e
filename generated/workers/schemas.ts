// Ruleloom generated schemas.ts from models/workers.
// Do not edit it: change the model, and generate again.

import * as z from 'zod';
import { Field, Obstacle, Worker } from './entities.js';
import { Facing, Side, Terrain } from './enums.js';

const $jitless = z.config().jitless ?? false;
// Or else zod tries `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** The data that `world.create` takes for the class Field. */
export const fieldSchema = z.object({
  obstacles: z.array(z.instanceof(Obstacle)).optional(),
  workers: z.array(z.instanceof(Worker)).optional(),
  walkers: z.array(z.instanceof(Worker)).optional(),
  time: z.int().optional(),
});

/** The data that `world.create` takes for the class Obstacle. */
export const obstacleSchema = z.object({
  field: z.instanceof(Field).optional(),
  terrain: z.enum(Terrain).optional(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

/** The data that `world.create` takes for the class Worker. */
export const workerSchema = z.object({
  field: z.instanceof(Field).optional(),
  x: z.number(),
  y: z.number(),
  facing: z.enum(Facing).optional(),
  side: z.enum(Side).optional(),
  targetX: z.number().optional(),
  targetY: z.number().optional(),
  recordedX: z.number().optional(),
  recordedY: z.number().optional(),
  recordedAt: z.int().optional(),
});

/** The arguments of `Worker.workerWalk`. */
export const workerWorkerWalkArgsSchema = z.object({ pointX: z.number(), pointY: z.number() });

/** The arguments of `Worker.step`. */
export const workerStepArgsSchema = z.object({});

z.config({ jitless: $jitless });

/** The schemas of each class's data and own events, by their names. */
export const schemas = {
  Field: { data: fieldSchema, events: {} },
  Obstacle: { data: obstacleSchema, events: {} },
  Worker: {
    data: workerSchema,
    events: { workerWalk: workerWorkerWalkArgsSchema, step: workerStepArgsSchema },
  },
};
