// The `-x`, `+x` and `x as y` of one `isA`, and what they were found to name.

import type { Report } from '../diagnostics/report.js';
import type { Adjustment, Parameter } from '../syntax/tree.js';
import { spelt, typesOf } from './identity.js';
import type { Bindings } from './parameters.js';

export type Operator = Exclude<Adjustment, { kind: 'bind' }>;

export function renames({ newName, visibility }: Operator): boolean {
  return newName !== null || visibility !== null;
}

export class Selection {
  /** Old and new names of the methods and events that were renamed. */
  readonly renamedCalls = new Map<string, string>();
  /** An operator was refused, so the class may lack something that its code names. */
  failed = false;
  readonly #trait: string;
  readonly #bindings: Bindings;
  readonly #report: Report;
  readonly #operators = new Map<object, Operator[]>();

  get isLenient(): boolean {
    return this.#report.isLenient;
  }

  constructor(trait: string, bindings: Bindings, report: Report) {
    this.#trait = trait;
    this.#bindings = bindings;
    this.#report = report;
  }

  /** The operator's parameter types, which may name the trait's type parameters. */
  typesOf({ parameterTypes }: Operator): string {
    const bound = (name: string): string => this.#bindings.get(name)?.text ?? name;
    return spelt((parameterTypes ?? []).join(', ').replace(/[\p{ID_Continue}.]+/gu, bound));
  }

  fits(operator: Operator, parameters: readonly Parameter[]): boolean {
    return operator.parameterTypes === null || this.typesOf(operator) === typesOf(parameters);
  }

  /** A thing may be kept and renamed. Any other two operators on it contradict or repeat. */
  apply(operator: Operator, target: object, name: string): void {
    const earlier = this.#operators.get(target) ?? [];
    const clashes = (other: Operator): boolean =>
      [other.kind, operator.kind].sort().join() !== 'keep,rename' ||
      (renames(other) && renames(operator));
    if (earlier.some(clashes)) this.refuse('adjusted-twice', operator, { name });
    else this.#operators.set(target, [...earlier, operator]);
  }

  is(target: object, kind: 'remove' | 'keep'): Operator | undefined {
    return this.#operators.get(target)?.find((operator) => operator.kind === kind);
  }

  renamingOf(target: object): Operator | undefined {
    return this.#operators.get(target)?.find(renames);
  }

  /** Keeping some of a list drops the others. */
  remaining<Item extends object>(items: readonly Item[]): Item[] {
    const kept = items.filter((item) => this.is(item, 'keep'));
    return kept.length > 0 ? kept : items.filter((item) => !this.is(item, 'remove'));
  }

  lacks(operator: Operator, what: string, name: string, similar: string | null): void {
    this.refuse('not-in-trait', operator, { trait: this.#trait, what, name, similar });
  }

  readonly refuse: Report['add'] = (code, span, details) => {
    this.failed = true;
    this.#report.add(code, span, details);
  };
}
