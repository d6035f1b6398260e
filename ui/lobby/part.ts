// The base of the lobby's elements.

import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { LabelValues } from '../base/labels.js';
import { WordedElement } from '../base/worded-element.js';
import { linkTo } from './address.js';
import { sayIn, type Word } from './words.js';

export class LobbyPart extends WordedElement {
  static override properties: PropertyDeclarations = { server: {} };

  /** The room server's address, if it is not the page's own. */
  declare server: string | null;

  constructor() {
    super();
    this.server = null;
  }

  protected get url(): string {
    return this.server ?? this.ownerDocument.URL;
  }

  protected say(key: Word, values?: LabelValues): string {
    return sayIn(this.wording, key, values);
  }

  protected linkTo(code: string): string {
    return linkTo(code, this.server, this.ownerDocument.URL);
  }

  /** The line that says why something did not happen. */
  protected reason(message: string | null): TemplateResult {
    const text = message && this.wording.reason(message);
    return html`<p id="reason" class="reason" part="reason" role="alert">${text}</p>`;
  }
}
