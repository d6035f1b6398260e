// `ruleloom/runtime`: worlds, entities and refusals. It runs in Node and in browsers.

export type { Clock } from './clock.js';
export { Entity, type EntityClass } from './entity.js';
export type { EntityActor } from './machines/actor.js';
export type { Timer } from './machines/timers.js';
export {
  migration,
  type Migration,
  type StoredData,
  type StoredObject,
} from './migration/functions/migration.js';
export { LossError, type Loss } from './migration/losses.js';
export type { Model } from './model/model.js';
export { Refusal, type Outcome, type RefusalKind } from './refusal.js';
export { SnapshotError, type Snapshot } from './snapshot/format.js';
export type { RestoreOptions } from './snapshot/restore.js';
export type { Change, SentEvent, Step } from './step/changes.js';
export { observe, type Observer } from './tracking/observer.js';
export type { Random } from './values/chance.js';
export { dateOf, endOfDay, startOfDay } from './values/days.js';
export { Decimal, type DecimalLike } from './values/decimal.js';
export { findLeak, type Leak } from './view/leaks.js';
export type { Seen } from './view/seen.js';
export type { View } from './view/view.js';
export type { Option, World, WorldOptions } from './world.js';

// What generated code is built from.
export type { EntityTypes } from './entity.js';
export { java } from './java.js';
export { rule, type MachineTypes } from './machines/rules.js';
export type { ClassDefinition } from './model/definition.js';
export { defineModel } from './model/model.js';
export { statics } from './statics.js';
export { lap } from './step/lap.js';
