// Puts the inspector in an element, the panel or a window. All of Lit is loaded through here.

import { register } from '../../base/element.js';
import { InspectorElement } from '../inspector.js';
import type { Subject } from '../subject.js';
import { FrameElement, type FrameActions } from './frame.js';

const HEIGHT_IF_NONE = '600px';

export interface Mounted {
  show(subjects: readonly Subject[], chosen?: string | null): void;
  remove(): void;
}

function mounted(element: InspectorElement | FrameElement, after?: () => void): Mounted {
  return {
    show(subjects, chosen) {
      element.subjects = subjects;
      if (chosen) element.chosen = chosen;
    },
    remove() {
      element.remove();
      after?.();
    },
  };
}

export function fill(parent: Element): Mounted {
  register(InspectorElement);
  const inspector = new InspectorElement();
  if (parent.clientHeight === 0) inspector.style.minHeight = HEIGHT_IF_NONE;
  parent.append(inspector);
  return mounted(inspector);
}

function furnish({ document: blank }: Window): HTMLElement {
  const scale = Object.assign(blank.createElement('meta'), {
    name: 'viewport',
    content: 'width=device-width, initial-scale=1',
  });
  blank.head.append(scale);
  blank.documentElement.lang = 'en';
  blank.title = ['Inspector', document.title].filter(Boolean).join(' · ');
  return blank.body;
}

function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** In `popup`, or else docked in this page. */
export function frame(popup: Window | null, actions: FrameActions, takesFocus: boolean): Mounted {
  register(FrameElement);
  const before = focusedElement();
  const element = Object.assign(new FrameElement(), { actions });
  if (popup) element.place = 'window';
  (popup ? furnish(popup) : document.body).append(element);
  if (takesFocus) element.focus();
  return mounted(element, () => {
    const isLost = document.activeElement === document.body;
    if (isLost && before instanceof HTMLElement) before.focus({ preventScroll: true });
  });
}
