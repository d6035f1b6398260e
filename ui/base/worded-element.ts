// An element whose words can be replaced.

import type { PropertyDeclarations } from 'lit';
import { labelsContext } from './context.js';
import { RuleloomElement } from './element.js';
import { Inherited } from './inherited.js';
import { Wording, type Labels } from './labels.js';

export class WordedElement extends RuleloomElement {
  static override properties: PropertyDeclarations = { labels: { attribute: false } };

  /** Replaces or translates its words, ahead of those that it inherits. */
  declare labels: Labels | null;

  readonly #inherited = new Inherited(this, labelsContext);
  #latest: { own: unknown; inherited: unknown; wording: Wording } | null = null;

  constructor() {
    super();
    this.labels = null;
  }

  /** The same object until the labels change. */
  protected get wording(): Wording {
    const own = this.labels;
    const inherited = this.#inherited.value;
    if (!this.#latest || this.#latest.own !== own || this.#latest.inherited !== inherited) {
      this.#latest = { own, inherited, wording: new Wording(own, inherited) };
    }
    return this.#latest.wording;
  }
}
