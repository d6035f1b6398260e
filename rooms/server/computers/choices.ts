// What a computer player would consider sending.

import { isCourtesy } from '../../../runtime/bots/etiquette.js';
import type { Entity } from '../../../runtime/entity.js';
import type { Move, View } from '../../../runtime/view/view.js';

export type Choice = Move & { readonly open?: true };

export function choicesIn({ entities }: View, root: Entity): Choice[] {
  return entities.flatMap(({ id, options = [] }) =>
    options
      .filter(({ event }) => !isCourtesy(root, event))
      .map(({ event, args, open }) => ({ entity: id, event, args, ...(open && { open }) })),
  );
}
