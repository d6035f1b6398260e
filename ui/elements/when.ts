// `<rl-when>`.

import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import { instanceOf } from '../../runtime/entity.js';
import { isIn } from '../../runtime/machines/states.js';
import type { Machine } from '../../runtime/model/members.js';
import { theme } from '../base/theme.js';
import { faultStyles, ModelElement, namesIn } from './model-element.js';
import { machinesOf } from './states.js';

function isInAny(entity: Entity, machines: readonly Machine[], state: string): boolean {
  const answers = machines.flatMap(({ name }) => {
    try {
      return [isIn(instanceOf(entity), name, state)];
    } catch {
      // Another of its machines may have that state.
      return [];
    }
  });
  if (answers.length > 0) return answers.includes(true);
  const known = machines.flatMap(({ chart }) => [...chart.states.keys()].filter(Boolean));
  const owner = machines.length === 1 ? `${entity.$class}.${machines[0]!.name}` : entity.$class;
  throw new TypeError(`${owner} has no state "${state}". It has ${known.sort().join(', ')}`);
}

/**
 * Shows its content only while an entity is in given states.
 *
 * @tag rl-when
 * @slot - Shown in those states.
 * @slot else - Shown in the others, and when the world has no such entity.
 */
export class WhenElement extends ModelElement {
  static readonly tag = 'rl-when';
  static override properties: PropertyDeclarations = { in: {}, machine: {} };
  static override styles = [
    theme,
    faultStyles,
    css`
      :host {
        display: contents;
        color: inherit;
      }
    `,
  ];

  /** States, parted by spaces or commas: each a name (`Overdue`) or a path (`OnLoan.Overdue`). */
  declare in: string | null;
  /** The machine that has them, if not any. */
  declare machine: string | null;

  constructor() {
    super();
    this.in = this.machine = null;
  }

  protected override draw(): unknown {
    if (!this.boundWorld) return nothing;
    const entity = this.boundEntity;
    return entity && this.#holds(entity) ? html`<slot></slot>` : html`<slot name="else"></slot>`;
  }

  #holds(entity: Entity): boolean {
    const states = namesIn(this.in);
    if (states.length === 0) throw new TypeError('It needs states, as in in="Open Closed"');
    const machines = machinesOf(entity, this.machine);
    // All are judged, so that a misspelt one shows at once.
    return states.map((state) => isInAny(entity, machines, state)).includes(true);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-when': WhenElement;
  }
}
