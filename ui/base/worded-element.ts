// An element whose words can be replaced.

import { ContextConsumer } from '@lit/context';
import type { PropertyDeclarations } from 'lit';
import { labelsContext } from './context.js';
import { RuleloomElement } from './element.js';
import { Wording, type Labels } from './labels.js';

export class WordedElement extends RuleloomElement {
  static override properties: PropertyDeclarations = { labels: { attribute: false } };

  /** Replaces or translates its words, ahead of those that it inherits. */
  declare labels: Labels | null;

  readonly #inherited = new ContextConsumer(this, { context: labelsContext, subscribe: true });

  constructor() {
    super();
    this.labels = null;
  }

  protected get wording(): Wording {
    return new Wording(this.labels, this.#inherited.value);
  }
}
