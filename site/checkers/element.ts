// Registers `<rl-checkers>`, whose pieces are moved by script, to obey the site's options too.

import { CheckersElement } from 'ruleloom/games/checkers/element';
import { register } from '../../ui/base/element.js';

CheckersElement.addInitializer((element) => {
  const settle = (): void => {
    if (document.documentElement.dataset['motion'] !== 'reduce') return;
    for (const animation of element.shadowRoot?.getAnimations() ?? []) animation.finish();
  };
  // The element starts its animations after its controllers have been told.
  element.addController({ hostUpdated: () => queueMicrotask(settle) });
});

register(CheckersElement);
