// A class diagram, with the number of each class's objects on it.

import type { PropertyDeclarations, PropertyValues } from 'lit';
import type { ModelDescription } from '../../runtime/description/description.js';
import type { Label } from '../base/labels.js';
import { drawClasses } from './classes/draw.js';
import type { Part } from './figure/figure.js';
import { DiagramElement, type Subject } from './view/diagram-element.js';
import type { Scene } from './view/scene.js';

const CLASSES: Label = ['diagram.classes', 'Class diagram of {name}'];
const NO_CLASSES: Label = ['diagram.noClasses', 'There are no classes to show.'];
const CLASS: Label = ['diagram.class', 'Class {name}'];
const COUNTED: Label = ['diagram.countedClass', 'Class {name}, objects: {count}'];
const ASSOCIATION: Label = ['diagram.association', 'Association {text}'];

/** At most four characters. */
function brief(count: number): string {
  if (count < 10_000) return String(count);
  return count < 1e6 ? `${Math.floor(count / 1000)}k` : `${Math.floor(count / 1e6)}M`;
}

/**
 * Draws a model's classes in the box that it is given.
 *
 * @tag rl-class-view
 * @attr selected - The name of a class, or an association's `Class.role`, to show as chosen.
 * @fires rl-pick - A class or association was picked: `{ kind, id, source }`.
 * @csspart frame - The area that is panned and zoomed.
 * @csspart bar - The strip below it.
 * @csspart status - The name and source line of the part in hand.
 * @csspart button - Each of the buttons that zoom and fit.
 * @csspart notice - What stands in the place of a drawing.
 * @cssprop --rl-diagram-active - The colour of the counts.
 */
export class ClassViewElement extends DiagramElement {
  static readonly tag = 'rl-class-view';
  static override properties: PropertyDeclarations = {
    model: { attribute: false },
    counts: { attribute: false },
  };

  declare model: ModelDescription | null;
  /** How many objects each class has, by its name. */
  declare counts: Readonly<Record<string, number>> | null;

  constructor() {
    super();
    this.model = this.counts = null;
  }

  protected override get emptyLabel(): Label {
    return NO_CLASSES;
  }

  protected override subjectAfter(changed: PropertyValues): Subject | null | undefined {
    const { model } = this;
    const hasCounts = !!this.counts;
    const needsOtherRoom = changed.has('counts') && !!changed.get('counts') !== hasCounts;
    if (!changed.has('model') && !needsOtherRoom) return undefined;
    if (!model?.classes.length) return null;
    return {
      name: model.name,
      key: JSON.stringify([model, hasCounts]),
      draw: () => drawClasses(model, hasCounts),
    };
  }

  #countOf(name: string): number {
    return this.counts && Object.hasOwn(this.counts, name) ? this.counts[name]! : 0;
  }

  protected override nameOf(part: Part | null): string {
    const { wording } = this;
    if (!part) return wording.say(CLASSES, { name: this.model?.name ?? '' });
    if (part.kind === 'association') return wording.say(ASSOCIATION, { text: part.text });
    return wording.say(this.counts ? COUNTED : CLASS, {
      name: part.id,
      count: this.#countOf(part.id),
    });
  }

  protected override decorate({ pieces }: Scene): void {
    for (const { part, gauge } of pieces) {
      if (gauge) gauge.textContent = `×${brief(this.#countOf(part.id))}`;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-class-view': ClassViewElement;
  }
}
