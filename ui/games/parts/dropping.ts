// Lets a file be dropped on an element.

import type { ReactiveElement } from 'lit';

export class Dropping {
  /** Whether a file that would be taken is held over the element. */
  isOver = false;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement, isWanted: () => boolean, take: (file: File) => void) {
    this.#host = host;
    host.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Also where it is not wanted, or the browser would leave the game to show the file.
      event.preventDefault();
      event.dataTransfer.dropEffect = isWanted() ? 'copy' : 'none';
      this.#show(isWanted());
    });
    host.addEventListener('dragleave', () => this.#show(false));
    host.addEventListener('drop', (event) => {
      this.#show(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (isWanted()) take(file);
    });
  }

  #show(isOver: boolean): void {
    if (isOver !== this.isOver) this.#host.requestUpdate();
    this.isOver = isOver;
  }
}
