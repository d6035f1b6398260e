// `ruleloom/ui/register`: registers every general element.

import {
  BoardElement,
  RefusalElement,
  register,
  StatechartElement,
  StateElement,
  TableElement,
  UndoElement,
  WhenElement,
  WorldElement,
} from './index.js';

register(
  WorldElement,
  StateElement,
  WhenElement,
  RefusalElement,
  UndoElement,
  TableElement,
  BoardElement,
  StatechartElement,
);
