// Finds the slips in a scenario. The command runs one without checking its types, and a misspelt
// property would otherwise pass by never being judged.

import type { Engine } from '../workings.js';
import type { FindingKind } from './report.js';
import { ScenarioError, type AnyScenario } from './scenario.js';

type Expectation = readonly [wanted: string, fits: (value: unknown) => boolean];

const isFunction = (value: unknown): boolean => typeof value === 'function';
const recordOf = (fits: (value: unknown) => boolean) => (value: unknown) =>
  typeof value === 'object' && !!value && !Array.isArray(value) && Object.values(value).every(fits);

const FUNCTION: Expectation = ['a function', isFunction];
const BOOLEAN: Expectation = ['true or false', (value) => typeof value === 'boolean'];
const AMOUNT: Expectation = ['a number above 0', (value) => typeof value === 'number' && value > 0];
const PROPERTIES: Expectation = ['an object with a function for each name', recordOf(isFunction)];

const KINDS: Record<FindingKind, true> = {
  'dead-end': true,
  'never-entered': true,
  'never-taken': true,
  error: true,
  'endless-loop': true,
  'refused-timer': true,
  always: true,
  reachable: true,
  leak: true,
};

const FIELDS: Record<keyof AnyScenario, Expectation> = {
  root: ['the name of a class', (value) => typeof value === 'string'],
  setUp: FUNCTION,
  players: ['a whole number from 1', (value) => Number.isInteger(value) && Number(value) > 0],
  leaving: BOOLEAN,
  events: [
    'an object with true, false or a list of arguments for each event',
    recordOf((value) => typeof value === 'boolean' || Array.isArray(value)),
  ],
  viewers: FUNCTION,
  isOver: FUNCTION,
  always: PROPERTIES,
  reachable: PROPERTIES,
  secrets: [
    'an object with { of, member, keptFrom } for each name',
    recordOf((value) => isFunction(Reflect.get(Object(value) as object, 'keptFrom'))),
  ],
  ignore: [
    `a list of kinds of finding: ${Object.keys(KINDS).join(', ')}`,
    (value) => Array.isArray(value) && value.every((kind: string) => Object.hasOwn(KINDS, kind)),
  ],
  exactOrder: BOOLEAN,
  steps: AMOUNT,
  seconds: AMOUNT,
  megabytes: AMOUNT,
  seed: ['a number or a string', (value) => ['number', 'string'].includes(typeof value)],
  onProgress: FUNCTION,
};

function find<Value>(known: ReadonlyMap<string, Value>, name: string, lack: string): Value {
  const value = known.get(name);
  if (value !== undefined) return value;
  const names = [...known.keys()].join(', ') || 'none';
  throw new ScenarioError(`${lack} ${JSON.stringify(name)}. It has ${names}.`);
}

export function checkScenario(scenario: AnyScenario, { byName }: Engine['classes']): void {
  const fields = new Map(Object.entries(FIELDS));
  for (const [name, value] of Object.entries(scenario)) {
    const [wanted, fits] = find(fields, name, 'A scenario has no field');
    if (value === undefined || fits(value)) continue;
    throw new ScenarioError(`A scenario's ${name} must be ${wanted}.`);
  }
  // A promise would pass for true.
  const { isOver, viewers, always, reachable, secrets = {} } = scenario;
  const holders = [{ isOver, viewers }, always, reachable, ...Object.values(secrets)];
  for (const [name, value] of holders.flatMap((one) => Object.entries<unknown>({ ...one }))) {
    if (Object.prototype.toString.call(value) !== '[object AsyncFunction]') continue;
    throw new ScenarioError(`A scenario's ${JSON.stringify(name)} cannot be async.`);
  }
  const classNamed = (name: string) => find(byName, name, 'The model has no class');
  if (scenario.root !== undefined) classNamed(scenario.root);
  for (const [key, given] of Object.entries(scenario.events ?? {})) {
    const [type = '', name = ''] = key.split('.');
    const { parameters } = find(classNamed(type).events, name, `${type} has no event`);
    const known = new Map(parameters.map((one) => [one.name, one]));
    const used = typeof given === 'boolean' ? [] : given.flatMap((args) => Object.keys(args));
    for (const argument of used) find(known, argument, `${key} has no argument`);
  }
  for (const { of, member } of Object.values(secrets)) {
    const { members } = classNamed(of);
    if (member !== undefined) find(members, member, `${of} has no member`);
  }
}
