// Recognises a position that has been seen before.
//
// Neither print knows the ids of entities made since the start, or the hour: timers and instants
// count from now. The exact one knows the order of every list and of creation, and the numbers of
// `autounique`. The loose one does not, and `breadth.ts` tests whether the model bears that out.

import { Decimal } from '../index.js';
import {
  agendaOf,
  byDeadline,
  EMPTY_AGENDA,
  instanceOf,
  isEntity,
  isSame,
  partnersOf,
  plainValue,
  Write,
  type Attribute,
  type Instance,
  type ValueType,
} from '../workings.js';
import { Digest } from './digest.js';
import type { Spot, Stage } from './stage.js';

const NOTHING = -(2 ** 30);

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/** A number for an object that is only ever equal to itself, such as a class or a position. */
export function identityOf(object: object): number {
  let identity = identities.get(object);
  if (identity === undefined) identities.set(object, (identity = ++lastIdentity));
  return identity;
}

function isInstant(type: ValueType): boolean {
  if (typeof type === 'string') return type === 'Instant';
  return 'optional' in type ? isInstant(type.optional) : 'list' in type && isInstant(type.list);
}

function isList({ type }: Attribute): boolean {
  return typeof type === 'object' && 'list' in type;
}

export class Fingerprints {
  /** False once the order of something has been seen to matter. */
  mayBeLoose: boolean;
  readonly #stage: Stage;
  /** Entities before this id were there at the start, and each is itself. */
  readonly #firstLate: number;
  /** The list attributes that are more than a record of what was added, such as a board. */
  readonly #positional = new Set<Attribute>();
  #labels = new Map<Instance, number>();
  #isLoose = false;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#firstLate = stage.engine.nextId.value;
    this.mayBeLoose = !stage.scenario.exactOrder;
    this.learnFrom(stage.start);
  }

  /** Whether a step showed a list to be positional, which makes earlier prints worthless. */
  learnFrom({ entries }: Spot): boolean {
    const known = this.#positional.size;
    for (const entry of this.mayBeLoose ? entries : []) {
      if (!(entry instanceof Write)) continue;
      const member = entry.instance.type.memberAt[entry.slot];
      if (member?.kind !== 'attribute' || !isList(member)) continue;
      const after = plainValue(entry.after) as readonly unknown[];
      const isAppended = isSame(after.slice(0, -1), plainValue(entry.before) ?? []);
      if (after.length > 0 && !isAppended) this.#positional.add(member);
    }
    return this.#positional.size > known;
  }

  /** Of the world as it stands. */
  exact(): number {
    this.#isLoose = false;
    const all = this.#stage.engine.extents.everything();
    return this.#print(all, this.#late(all));
  }

  loose(): number {
    this.#isLoose = true;
    const all = this.#stage.engine.extents.everything();
    const late = this.#late(all);
    // Late entities are put in order by what they hold, then by what their partners hold. A tie
    // can only keep equal positions apart, since the print itself is of all the data.
    this.#labels = new Map();
    for (let round = 0; round < 2 && late.length > 1; round++) {
      this.#labels = new Map(late.map((one) => [one, this.#entity(new Digest(), one, true).value]));
      if (new Set(this.#labels.values()).size === late.length) break;
    }
    const colours = this.#labels;
    return this.#print(
      all,
      late.sort((a, b) => colours.get(a)! - colours.get(b)!),
    );
  }

  #late(all: readonly Instance[]): Instance[] {
    return all.filter(({ id }) => id >= this.#firstLate);
  }

  #print(all: readonly Instance[], late: readonly Instance[]): number {
    const digest = new Digest();
    this.#labels = new Map(late.map((instance, index) => [instance, -1 - index]));
    for (const one of all) if (one.id < this.#firstLate) this.#entity(digest.word(one.id), one);
    for (const one of late) this.#entity(digest, one);
    const timers = all.flatMap((one) => agendaOf(one).timers.map((timer) => ({ one, timer })));
    for (const { one, timer } of timers.sort((a, b) => byDeadline(a.timer, b.timer))) {
      digest.number(this.#label(one)).word(identityOf(timer.trigger));
      digest.number(timer.deadline - this.#stage.now);
    }
    const serials = this.#isLoose ? [] : this.#stage.engine.serials;
    // A counter is made on first use, and stays when that is taken back.
    for (const [attribute, { value }] of serials) {
      if (value > 1) digest.word(identityOf(attribute)).number(value);
    }
    const { seats } = this.#stage.here;
    return digest.bag(seats.map((one) => 2 * this.#label(one.player) + Number(one.isOnline))).value;
  }

  #label(instance: Instance): number {
    return instance.id < this.#firstLate ? instance.id : (this.#labels.get(instance) ?? 0);
  }

  #entity(digest: Digest, instance: Instance, isColour = false): Digest {
    const { type, slots } = instance;
    digest.word(identityOf(type));
    if (this.#isLoose) digest.word(this.#stage.births.get(instance) ?? 0);
    for (const attribute of type.attributes) {
      if (attribute.unique === 'auto' && this.#isLoose) continue;
      const held = plainValue(slots[attribute.slot]);
      if (this.#isLoose && isList(attribute) && !this.#positional.has(attribute)) {
        const print = (item: unknown) => this.#value(new Digest(), item, attribute.type).value;
        digest.bag((held as readonly unknown[]).map(print));
      } else this.#value(digest, held, attribute.type);
      if (attribute.immutable === 'once') digest.word(Number(!!slots[attribute.slot + 1]));
    }
    for (const end of type.ends) {
      if (!end.many) {
        const partner = slots[end.slot] as Instance | null;
        digest.number(partner ? this.#label(partner) : NOTHING);
      } else if (!this.#isLoose) {
        for (const partner of partnersOf(instance, end)) digest.word(this.#label(partner));
        digest.word(NOTHING);
      } else if (end.inverse.many || isColour) {
        digest.bag(partnersOf(instance, end).map((partner) => this.#label(partner)));
      }
    }
    for (const { slot } of type.machines) digest.word(identityOf(slots[slot] as object));
    return agendaOf(instance) === EMPTY_AGENDA ? digest : this.#agenda(digest, instance);
  }

  #agenda(digest: Digest, instance: Instance): Digest {
    const { seen, runs, pool } = agendaOf(instance);
    if (seen.length + runs.length + pool.length === 0) return digest;
    digest.bag(
      [...seen.map((one) => one.trigger), ...runs.map((one) => one.activity)].map(identityOf),
    );
    for (const { event, args, sender } of pool) this.#value(digest, [event.name, args, sender]);
    return digest;
  }

  #value(digest: Digest, value: unknown, type: ValueType = 'Unknown'): Digest {
    if (value === null || value === undefined) return digest.word(NOTHING);
    if (typeof value === 'string') return digest.text(value);
    if (typeof value === 'boolean') return digest.word(Number(value));
    if (typeof value === 'number') {
      return digest.number(isInstant(type) ? value - this.#stage.now : value);
    }
    if (value instanceof Decimal || typeof value === 'bigint') return digest.text(String(value));
    if (isEntity(value)) return digest.number(this.#label(instanceOf(value)));
    const isData = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    if (!isData) return digest.word(identityOf(Object(value) as object));
    const items: readonly unknown[] = Array.isArray(value) ? value : Object.entries(value);
    for (const item of items) this.#value(digest, item, type);
    return digest.word(~items.length);
  }
}
