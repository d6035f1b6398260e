// `ruleloom/games/quoridor`: registers `<rl-quoridor>`.

import { QuoridorElement } from './quoridor.js';

export { QuoridorElement };

declare global {
  interface HTMLElementTagNameMap {
    'rl-quoridor': QuoridorElement;
  }
}

if (typeof customElements !== 'undefined' && !customElements.get('rl-quoridor')) {
  customElements.define('rl-quoridor', QuoridorElement);
}
