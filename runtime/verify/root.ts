// Makes a new root for a search with no `setUp`, and works out which class it should be of.

import type { Entity, Model, World } from '../index.js';
import { engineOf, instanceOf, messageOf, type ModelClass } from '../workings.js';
import { isEndless, STEP_LIMIT } from './failure.js';
import { rulesOf, samplesOf } from './samples.js';
import { ScenarioError } from './scenario.js';

/** How many sets of sample values a class is offered. */
const TRIES = 24;
const DEEPEST = 4;
const ADVICE = 'Name one with --root, or write a scenario with a setUp (see docs/verifying.md).';

function concreteClasses(world: World): ModelClass[] {
  return [...engineOf(world).classes.byName.values()].filter(({ isAbstract }) => !isAbstract);
}

interface Recipe {
  /** Which of its samples each attribute takes. Partners take the following ones, so they differ. */
  readonly nth: number;
  /** Whether it is given the partners that it must have, or is left to make them itself. */
  readonly withPartners: boolean;
  /** The classes being made, of which the last will link to this one. */
  readonly within: readonly ModelClass[];
}

function make(world: World, type: ModelClass, { nth, withPartners, within }: Recipe): Entity {
  const values: Record<string, unknown> = {};
  for (const { name, type: held, initial, unique } of type.attributes) {
    if (initial || unique === 'auto') continue;
    // Text often becomes the entity's label in a report.
    const labels = held === 'String' ? [1, 2, 3].map((number) => `${type.name}${number}`) : [];
    const samples = [...labels, ...samplesOf(held, engineOf(world), rulesOf(type, []))];
    const isEmptiable = typeof held === 'object' && ('optional' in held || 'list' in held);
    if (!isEmptiable) values[name] = samples[nth % samples.length];
  }
  for (const end of withPartners && within.length < DEEPEST ? type.ends : []) {
    const { min, type: wanted } = type.bounds(end);
    const partner = concreteClasses(world).find(({ lineage }) => lineage.has(wanted));
    const leadsBack = within.at(-1)?.ends.includes(end.inverse);
    if (min === 0 || end.initial || !partner || leadsBack) continue;
    const made = Array.from({ length: min }, () => {
      const count = world.all(partner.entity).length;
      return make(world, partner, { nth: nth + count, withPartners, within: [...within, type] });
    });
    values[end.name] = end.many ? made : made[0];
  }
  return world.create(type.entity as new (key: never) => Entity, values);
}

export function makeRoot(world: World, name: string): Entity {
  const type = engineOf(world).classes.byName.get(name)!;
  let reason: string | undefined;
  for (let tried = 0; tried < 2 * TRIES; tried++) {
    const recipe = { nth: tried >> 1, withPartners: tried % 2 === 1, within: [] };
    try {
      const outcome = world.transact(() => make(world, type, recipe));
      if (outcome.ok) return outcome.value;
      if (tried < 2) reason = outcome.refusal.message;
    } catch (error) {
      if (tried < 2) reason = messageOf(error);
      // Other values will not end a loop, and each try of one is slow.
      if (isEndless(error)) throw error;
    }
  }
  throw new ScenarioError(
    `No ${name} (${type.source}) can be made from sample values: ${reason}\n` +
      'Write a scenario whose setUp makes one (see docs/verifying.md).',
  );
}

/** The classes of all that comes into being with a new one. */
function broughtBy(model: Model, { name }: ModelClass): ModelClass[] | Error {
  const world = model.createWorld({ seed: 0, stepLimit: STEP_LIMIT });
  world.dispose();
  try {
    makeRoot(world, name);
    return concreteClasses(world).filter((type) =>
      world.all(type.entity).some((entity) => instanceOf(entity).type === type),
    );
  } catch (error) {
    return error as Error;
  }
}

/** The room; else the one class that is no other's part, and brings a machine with it. */
export function chooseRoot(model: Model): string {
  const all = concreteClasses(model.createWorld());
  const rooms = all.filter(({ lineage }) => lineage.has('Room'));
  const isPart = ({ lineage }: ModelClass): boolean =>
    all.some(({ ends, name }) =>
      ends.some((end) => end.composite && lineage.has(end.type) && !lineage.has(name)),
    );
  const isRoom = rooms.some(({ events }) => events.has('join'));
  const wholes = isRoom ? rooms : all.filter((type) => !isPart(type));
  if (wholes.length === 1) return wholes[0]!.name;

  const tries = new Map(wholes.map((type) => [type, broughtBy(model, type)]));
  const brings = (type: ModelClass): ModelClass[] => {
    const brought = tries.get(type)!;
    return brought instanceof Error ? [] : brought;
  };
  const isMoving = ({ machines }: ModelClass): boolean => machines.length > 0;
  let candidates = wholes.filter((type) => brings(type).some(isMoving));
  const preferences: ((type: ModelClass) => boolean)[] = [
    ({ members }) => members.has('winners'),
    (type) => !wholes.some((one) => brings(one).includes(type) && !brings(type).includes(one)),
    isMoving,
  ];
  const hasPartners = (type: ModelClass): boolean =>
    type.ends.some((end) => type.bounds(end).min > 0 && !end.many);
  for (const isPreferred of [...preferences, (type: ModelClass) => !hasPartners(type)]) {
    if (candidates.some(isPreferred)) candidates = candidates.filter(isPreferred);
  }
  const [only] = candidates;
  if (only && candidates.length === 1) return only.name;
  if (only) {
    const names = candidates.map(({ name }) => name).join(', ');
    throw new ScenarioError(`Several classes could be the root: ${names}. ${ADVICE}`);
  }
  const reasons = [...tries.values()].flatMap((one) =>
    one instanceof Error ? `\n  ${one.message.split('\n')[0]}` : [],
  );
  throw new ScenarioError(
    `No class makes a root with a state machine. ${ADVICE}${reasons.join('')}`,
  );
}
