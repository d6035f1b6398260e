// Why a change did not happen.

import type { Entity } from './entity.js';
import type { Instance } from './store/instance.js';

/** Which sort of rule refused. Later versions may add kinds. */
export type RefusalKind =
  | 'type'
  | 'multiplicity'
  | 'invariant'
  | 'unique'
  | 'immutable'
  | 'editable'
  | 'deleted'
  | 'state'
  | 'sender'
  | 'domain'
  | 'guard'
  | 'precondition'
  | 'postcondition'
  | 'veto';

/** A place in a model, such as `game.ump:12`. The path starts at the model's folder. */
export type SourcePlace = `${'lib:' | ''}${string}:${number}`;

/** The model said no, and nothing changed. The `message` is the reason. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly kind: RefusalKind;
  /** The entity whose rule refused. */
  readonly entity: Entity;
  /** The rule's file, from the model's folder. */
  readonly file: string;
  readonly line: number;

  constructor(kind: RefusalKind, entity: Entity, source: SourcePlace, reason: string) {
    super(reason);
    const colon = source.lastIndexOf(':');
    this.kind = kind;
    this.entity = entity;
    this.file = source.slice(0, colon);
    this.line = Number(source.slice(colon + 1));
  }
}

/** What a form needs to put a reason beside its field: names of members, or the rule itself. */
export type Concern = readonly string[] | { readonly source: SourcePlace; readonly text: string };

export const concerns = new WeakMap<Refusal, Concern>();

export function concerning(concern: Concern, refusal: Refusal): Refusal {
  concerns.set(refusal, concern);
  return refusal;
}

export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value; readonly refusal?: undefined }
  | { readonly ok: false; readonly refusal: Refusal; readonly value?: undefined };

/**
 * A refusal that has not been worded. `options` meets thousands and needs none of their texts or
 * stack traces. Word it before rolling back, since the reason may read the refused state.
 */
export interface Objection {
  readonly kind: RefusalKind;
  word(): Refusal;
}

/** Set while reasons are worded for a viewer, who has ids of their own and may not know all. */
export const wording: {
  around: ((word: () => Refusal) => Refusal) | null;
  idOf: ((instance: Instance) => number | string) | null;
} = { around: null, idOf: null };

export function objection(
  kind: RefusalKind,
  entity: Entity,
  source: SourcePlace,
  reason: () => string,
  concern: Concern = [],
): Objection {
  const word = (): Refusal => concerning(concern, new Refusal(kind, entity, source, reason()));
  return { kind, word: () => (wording.around ? wording.around(word) : word()) };
}
