// What the user is looking at in one world. It outlives the elements that show it.

import type { Problem, Ref } from '../../../runtime/desk/desk.js';
import type { Picked } from '../../diagram/figure/figure.js';
import type { Pane } from '../parts/layout.js';

export interface Outlook {
  /** The chosen object. It stays chosen at moments when it does not exist. */
  readonly entity: Ref | null;
  /** That object's class, or one that was chosen while it had no objects. */
  readonly className: string | null;
  /** The objects from which links were followed to it. */
  readonly trail: readonly Ref[];
  /** The number of the program's last request to show an object, once that has been met. */
  readonly request: number | null;
  readonly task: 'view' | 'edit' | 'create';
  /** Who sends its events. */
  readonly sender: number | null;
  /** The class whose objects are listed, and the words that they must have. */
  readonly filter: string | null;
  readonly text: string;
  readonly pane: Pane;
  /** The diagram has all the room, until a pane is asked for. */
  readonly isEnlarged: boolean;
  /** The machine to draw, if the class has one of that name; else its first. */
  readonly machine: string | null;
  readonly showsClasses: boolean;
  /** Whose source is open. */
  readonly pick: Picked | { readonly kind: 'problem'; readonly problem: Problem } | null;
}

export const FIRST_OUTLOOK: Outlook = {
  entity: null,
  className: null,
  trail: [],
  request: null,
  task: 'view',
  sender: null,
  filter: null,
  text: '',
  pane: 'details',
  isEnlarged: false,
  machine: null,
  showsClasses: false,
  pick: null,
};
