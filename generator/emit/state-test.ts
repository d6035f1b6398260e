// Emits the test of whether an entity is in a state.

import type { State } from '../model.js';
import { pathOf } from '../states.js';
import { quote } from './identifiers.js';

export function isInText(state: State, self = 'this'): string {
  return `${self}.$isIn(${quote(state.machine)}, ${quote(pathOf(state))})`;
}
