// Gathers what opening some stored worlds would do, so that each thing is said once.

import type { Draft } from '../../runtime/migration/draft.js';
import type { Group, Loss } from '../../runtime/migration/losses.js';
import { renamesWithin } from '../../runtime/migration/renames.js';
import type { Trial } from '../../runtime/snapshot/restore.js';
import { namesIn } from '../../runtime/snapshot/type-text.js';
import { draftFunction } from './draft-function.js';

export interface Obstacle extends Omit<Loss, 'kind'> {
  /** `unreadable` is for what is damaged or too new. */
  readonly kind: Loss['kind'] | 'unreadable';
  /** The rooms or moments that it befalls. The message and the ids are those of the first. */
  readonly places: string[];
}

export interface Comparison {
  readonly against: string;
  /** Null if it could not be told. */
  readonly kind: 'snapshot' | 'save' | 'run' | 'rooms' | null;
  /** Of a database: how many are this model's, and how many are not. */
  readonly rooms?: { readonly compared: number; readonly others: number };
  readonly opens: boolean;
  readonly migrations: readonly string[];
  readonly renamed: readonly { readonly from: string; readonly to: string }[];
  readonly defaulted: readonly string[];
  readonly obstacles: readonly Obstacle[];
  /** The start of a function that would remove them. */
  readonly draft: string | null;
}

export class Findings {
  readonly #migrations = new Set<string>();
  readonly #renamed = new Map<string, string>();
  readonly #defaulted = new Set<string>();
  readonly #obstacles = new Map<string, Obstacle>();
  readonly #groups = new Map<string, Group>();

  get opens(): boolean {
    return this.#obstacles.size === 0;
  }

  get summary(): Omit<Comparison, 'against' | 'kind'> {
    return {
      opens: this.opens,
      migrations: [...this.#migrations],
      renamed: [...this.#renamed].map(([from, to]) => ({ from, to })),
      defaulted: [...this.#defaulted],
      obstacles: [...this.#obstacles.values()],
      draft: draftFunction([...this.#groups.values()]),
    };
  }

  addTrial({ migrations, drafts, losses, failure }: Trial, place?: string): void {
    const { groups, list } = losses;
    for (const { name } of migrations) this.#migrations.add(name);
    if (failure) this.#add(failure.loss.message.split('" failed')[0]!, failure.loss, place);
    for (const [at, group] of groups.entries()) {
      const key = `${group.kind} ${group.subject} ${group.source}`;
      this.#groups.set(key, group);
      this.#add(key, list[at]!, place);
    }
    const required = groups.filter(({ kind }) => kind === 'required');
    for (const draft of drafts) this.#addDraft(draft, required);
  }

  addFault(message: string, place?: string): void {
    this.#add(message, { kind: 'unreadable', message, ids: [], source: null }, place);
  }

  #add(key: string, obstacle: Omit<Obstacle, 'places'>, place: string | undefined): void {
    if (!this.#obstacles.has(key)) this.#obstacles.set(key, { ...obstacle, places: [] });
    if (place !== undefined) this.#obstacles.get(key)!.places.push(place);
  }

  #addDraft({ id, type, stored, origins }: Draft, required: readonly Group[]): void {
    if (stored.class === type.definition.was) this.#renamed.set(stored.class, type.name);
    for (const [name, member] of type.members) {
      const origin = origins.get(member);
      const path = `${type.name}.${name}`;
      if (!origin) {
        const hasDefault = member.kind === 'end' ? member.initial : member.kind !== 'derived';
        const fails = required.some(({ subject, ids }) => subject === name && ids.has(id));
        if (hasDefault && !fails) this.#defaulted.add(path);
        continue;
      }
      const former = `${stored.class}.${origin.name}`;
      if (origin.name !== name) this.#renamed.set(former, path);
      for (const [inner, now] of renamesWithin(member)) {
        const was = inner.split('.').at(-1)!;
        const isStored = namesIn(origin.text).some((one) => one.split('.').at(-1) === was);
        if (isStored) this.#renamed.set(`${former}.${was}`, `${path}.${now}`);
      }
    }
  }
}
