// Makes a page give way to the docked panel, with a style sheet that leaves no trace.

import type { Side } from '../parts/preferences.js';

export class Room {
  readonly #page: Document;
  readonly #sheet = new CSSStyleSheet();

  constructor(page: Document) {
    this.#page = page;
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, this.#sheet];
  }

  make(side: Side, pixels: number): void {
    const size = `${pixels}px`;
    const root = this.#page.documentElement;
    const inset =
      side === 'right'
        ? `margin-right: ${size} !important; width: auto !important;`
        : `padding-bottom: ${size} !important; box-sizing: border-box !important;`;
    this.#sheet.replaceSync(
      `:root { --rl-inspector-${side}: ${size}; scroll-padding-${side}: ${size}; ${inset} }`,
    );
    // What overflows a root of fixed height ignores its padding.
    if (
      side === 'bottom' &&
      root.scrollHeight > Math.max(root.offsetHeight, root.clientHeight) + 1
    ) {
      this.#sheet.insertRule(`body::after { content: ''; display: block; height: ${size}; }`);
    }
  }

  giveBack(): void {
    const page = this.#page;
    page.adoptedStyleSheets = page.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
  }
}
