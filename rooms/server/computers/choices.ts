// What a computer player would consider sending.

import type { Move, View } from '../../../runtime/view/view.js';

/** A person may give up, bargain or step back at any time. None of that is ever a computer's turn. */
const COURTESIES = new Set([
  ...['resign', 'concede', 'surrender', 'forfeit', 'giveUp', 'leave', 'quit'],
  ...['offerDraw', 'acceptDraw', 'claimDraw', 'undo', 'takeBack', 'unready'],
]);

export type Choice = Move & { readonly open?: true };

export function choicesIn({ entities }: View): Choice[] {
  return entities.flatMap(({ id, options = [] }) =>
    options
      .filter(({ event }) => !COURTESIES.has(event))
      .map(({ event, args, open }) => ({ entity: id, event, args, ...(open && { open }) })),
  );
}
