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
  EventElement,
  FormElement,
  AppElement,
);
