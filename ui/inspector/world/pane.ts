// The base of the elements that show a part of a world.

import type { PropertyDeclarations } from 'lit';
import { RuleloomElement } from '../../base/element.js';
import type { Visit } from './visit.js';

export class PaneElement extends RuleloomElement {
  /** The visit is always the same object, so a pane is drawn again whenever its parent is. */
  static override properties: PropertyDeclarations = {
    visit: { attribute: false, hasChanged: () => true },
  };

  declare visit: Visit;

  protected override shouldUpdate(): boolean {
    return this.visit.isReady;
  }
}
