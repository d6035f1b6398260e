// The base of every element: registering, and styles that work in any window.

import { CSSResult, LitElement } from 'lit';

export interface Registrable extends CustomElementConstructor {
  readonly tag: string;
}

/** Gives each class its tag. It does nothing for a tag that is taken, or where there is no DOM. */
export function register(...elements: readonly Registrable[]): void {
  if (typeof document === 'undefined') return;
  for (const element of elements) {
    if (!customElements.get(element.tag)) customElements.define(element.tag, element);
  }
}

const copies = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed style sheet belongs to one document, so another window needs its own. */
function sheetIn(owner: Document, style: CSSResult): CSSStyleSheet {
  const sheets = copies.get(owner) ?? new Map<CSSResult, CSSStyleSheet>();
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new owner.defaultView!.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    copies.set(owner, sheets.set(style, sheet));
  }
  return sheet;
}

/** For a style that loads late. It goes first, so that those of a subclass still win. */
export function addStyle({ shadowRoot, ownerDocument }: Element, style: CSSResult): void {
  if (!shadowRoot || !ownerDocument.defaultView) return;
  shadowRoot.adoptedStyleSheets = [sheetIn(ownerDocument, style), ...shadowRoot.adoptedStyleSheets];
}

export class RuleloomElement extends LitElement {
  /** The elements that it draws. They are registered when the first of it is made. */
  protected static get uses(): readonly Registrable[] {
    return [];
  }

  constructor() {
    super();
    register(...new.target.uses);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const { shadowRootOptions, elementStyles } = this.constructor as typeof LitElement;
    const root = this.attachShadow(shadowRootOptions);
    root.adoptedStyleSheets = elementStyles
      .filter((style) => style instanceof CSSResult)
      .map((style) => sheetIn(this.ownerDocument, style));
    return root;
  }
}
