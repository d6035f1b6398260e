// `ruleloom/ui/register`: registers every general element.

import {
  AppElement,
  BoardElement,
  EventElement,
  FormElement,
  RefusalElement,
  register,
  StatechartElement,
  StateElement,
  StorageElement,
  TableElement,
  UndoElement,
  WhenElement,
  WorldElement,
} from './index.js';

// So that this entry alone gives the tags their types.
export type {} from './index.js';

register(
  StorageElement,
  WorldElement,
  StateElement,
  WhenElement,
  RefusalElement,
  UndoElement,
  TableElement,
  BoardElement,
  StatechartElement,
  EventElement,
  FormElement,
  AppElement,
);
