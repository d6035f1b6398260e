// The leak test: worlds that differ only in a secret must send a viewer the same bytes.

import type { Json, JsonObject } from '../desk/desk.js';
import { instanceOf, type Entity } from '../entity.js';
import type { ValueType } from '../model/definition.js';
import type { ModelEvent } from '../model/members.js';
import { isPlainObject, own } from '../values/plain.js';
import { isForPlayers } from './player-events.js';
import { Projection } from './projection.js';
import { StepRecorder } from './recorder.js';
import type { ViewEntity } from './view.js';

/** After each update, each event of each entity is tried with at most this many arguments. */
const MOST_TRIALS = 200;

const SAMPLES: Record<Extract<ValueType, string>, readonly Json[]> = {
  String: ['', 'a'],
  Character: ['a'],
  Integer: [0, 1, 100],
  Double: [0, 1.5],
  Decimal: ['0', '1.5'],
  Boolean: [false, true],
  Date: ['2030-01-01'],
  Time: ['12:00'],
  Instant: [0],
  Unknown: [0],
};

/** How a viewer could tell two secrets apart. */
export interface Leak<Secret> {
  /** Says where the two differ, and what was sent for each. */
  readonly message: string;
  readonly secrets: readonly [Secret, Secret];
}

interface Sent {
  readonly what: string;
  readonly data: unknown;
}

class Eavesdropper {
  readonly sent: Sent[] = [];
  readonly stop: () => void;
  readonly #viewer: Entity;
  readonly #projection: Projection;
  readonly #triesMoves: boolean;
  #updates = 0;

  constructor(viewer: Entity, triesMoves: boolean) {
    this.#viewer = viewer;
    this.#triesMoves = triesMoves;
    const projection = (this.#projection = new Projection(viewer.$world, viewer));
    const recorder = new StepRecorder(viewer.$world, () => {
      const update = projection.update(recorder.take()?.firings ?? []);
      if (update) this.#hear(`update ${++this.#updates}`, update);
      this.#tryMoves();
    });
    this.stop = recorder.stop;
    this.#hear('the first view', projection.view);
    this.#tryMoves();
  }

  #hear(what: string, data: unknown): void {
    this.sent.push({ what, data: JSON.parse(JSON.stringify(data)) });
  }

  /** A step that sends nothing may still change a reason. Only such a change is worth noting. */
  #tryMoves(): void {
    if (!this.#triesMoves || this.#viewer.$deleted) return;
    const { entities } = this.#projection.view;
    const { byName } = instanceOf(this.#viewer).engine.classes;
    const answers = entities.flatMap(({ id, class: name }) =>
      [...byName.get(name)!.events.values()].filter(isForPlayers).flatMap((event) =>
        this.#argumentsOf(event, entities).map((args) => [
          `${name}#${id} ${event.name}(${Object.values(args)
            .map((one) => JSON.stringify(one))
            .join(', ')})`,
          this.#answerTo(id, event.name, args),
        ]),
      ),
    );
    const what = `the answers to moves after ${this.#updates === 0 ? 'the first view' : `update ${this.#updates}`}`;
    const data = Object.fromEntries(answers) as unknown;
    const last = this.sent.at(-1)!;
    if (last.what !== what || JSON.stringify(last.data) !== JSON.stringify(data))
      this.#hear(what, data);
  }

  #answerTo(entity: number, event: string, args: JsonObject): unknown {
    try {
      const outcome = this.#projection.play({ entity, event, args }, { keep: false });
      return outcome.ok ? 'taken' : outcome.refusal;
    } catch {
      return 'an error';
    }
  }

  #argumentsOf({ parameters }: ModelEvent, entities: readonly ViewEntity[]): JsonObject[] {
    return parameters.reduce<JsonObject[]>(
      (earlier, { name, type }) =>
        earlier
          .flatMap((args) =>
            this.#samples(type, entities).map((value) => ({ ...args, [name]: value })),
          )
          .slice(0, MOST_TRIALS),
      [{}],
    );
  }

  #samples(type: ValueType, entities: readonly ViewEntity[]): readonly Json[] {
    if (typeof type === 'string') return SAMPLES[type];
    if ('enum' in type) return Object.keys(type.enum);
    if ('optional' in type) return [null, ...this.#samples(type.optional, entities)];
    if ('list' in type) return [[], ...this.#samples(type.list, entities).map((item) => [item])];
    const { byName } = instanceOf(this.#viewer).engine.classes;
    const fitting = entities.filter((one) => byName.get(one.class)!.lineage.has(type.entity));
    return fitting.slice(0, MOST_TRIALS).map(({ id }) => id);
  }
}

/** What a viewer would be sent just now, and perhaps the answers to the moves they could try. */
export function overhear(viewer: Entity, triesMoves: boolean): Record<string, unknown> {
  const { sent, stop } = new Eavesdropper(viewer, triesMoves);
  stop();
  return { 'the view': sent[0]!.data, 'the answers to moves': sent[1]?.data };
}

/** An item of a list is named after its entity, if it is one. */
function placeOf(key: string, item: unknown): string {
  if (!isPlainObject(item) || typeof item['class'] !== 'string') return key;
  return `${item['class']}#${String(item['id'])}`;
}

/** Where two pieces of JSON data first differ, in words. */
export function firstDifference(a: unknown, b: unknown, path: string[] = []): string | null {
  if (JSON.stringify(a) === JSON.stringify(b)) return null;
  if (typeof a === 'object' && typeof b === 'object' && a && b) {
    for (const key of Object.keys({ ...a, ...b })) {
      const [first, second] = [own(a, key), own(b, key)];
      const found = firstDifference(first, second, [...path, placeOf(key, first ?? second)]);
      if (found) return found;
    }
  }
  const show = (value: unknown): string =>
    (JSON.stringify(value) as string | undefined)?.slice(0, 200) ?? 'nothing';
  return `${path.join(' > ') || 'all of it'} is ${show(a)} for one and ${show(b)} for the other`;
}

function contrast(a: Sent | undefined, b: Sent | undefined): string | null {
  if (!a || a.what !== b?.what) {
    const [one, other] = [a, b].map((sent) => sent?.what ?? 'nothing');
    return `The secret shows in what comes next: ${one} for one, and ${other} for the other`;
  }
  const found = firstDifference(a.data, b.data);
  return found && `The secret shows in ${a.what}: ${found}`;
}

/**
 * Runs `play` once for each secret. It makes a world, with a seed and a simulated clock, and calls
 * `watch` with a viewer who must not learn the secret. All that a room would send that viewer from
 * then on is compared: their view, its updates, their options, and, unless `moves` is false, the
 * answers to the moves that they could try. Null means that every byte was the same.
 */
export function findLeak<Secret>(
  secrets: readonly [Secret, Secret, ...Secret[]],
  play: (secret: Secret, watch: (viewer: Entity) => void) => void,
  { moves = true }: { readonly moves?: boolean } = {},
): Leak<Secret> | null {
  if (secrets.length < 2) throw new RangeError('findLeak needs at least two secrets to compare');
  const record = (secret: Secret): Sent[] => {
    const watchers: Eavesdropper[] = [];
    try {
      const result: unknown = play(
        secret,
        (viewer) => void watchers.push(new Eavesdropper(viewer, moves)),
      );
      if (result instanceof Promise)
        throw new TypeError('findLeak cannot wait: play must not be async');
    } finally {
      for (const { stop } of watchers) stop();
    }
    if (watchers.length === 0)
      throw new Error('findLeak has nothing to compare: call watch(viewer)');
    return watchers.flatMap(({ sent }, index) =>
      sent.map((one) =>
        watchers.length > 1 ? { ...one, what: `${one.what} of viewer ${index + 1}` } : one,
      ),
    );
  };

  const [first, ...others] = secrets;
  const expected = record(first);
  for (const other of others) {
    const actual = record(other);
    for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
      const [a, b] = [expected[index], actual[index]];
      const message = contrast(a, b);
      if (message) return { message, secrets: [first, other] };
    }
  }
  return null;
}
