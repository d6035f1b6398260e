// An element that takes names from the model in its markup, and says so when one is wrong.

import { css, html } from 'lit';
import { messageOf } from '../../runtime/values/message.js';
import { BoundElement } from '../base/bound-element.js';

export const faultStyles = css`
  .fault {
    display: block;
    margin: 0;
    padding: 0.4rem 0.7rem;
    border: 1px dashed var(--danger);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
`;

/** The names in an attribute, parted by spaces or commas. */
export function namesIn(text: string | null | undefined): string[] {
  return text?.match(/[^\s,]+/g) ?? [];
}

/** @csspart fault - What is wrong with its markup, shown in its place. */
export abstract class ModelElement extends BoundElement {
  #fault: string | null = null;

  protected abstract draw(): unknown;

  protected override render(): unknown {
    try {
      const drawing = this.draw();
      this.#fault = null;
      return drawing;
    } catch (error) {
      const fault = `<${this.localName}>: ${messageOf(error)}`;
      // The console has the stack too.
      if (fault !== this.#fault) console.warn(this, error);
      this.#fault = fault;
      return html`<span class="fault" part="fault" role="alert">${fault}</span>`;
    }
  }
}
