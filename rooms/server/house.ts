// What all the rooms of a server share.

import type { Clock } from '../../runtime/clock.js';
import type { Mind } from './computers/computer.js';
import type { Trouble } from './faults.js';
import type { Game } from './game.js';
import type { Limits } from './limits.js';
import type { Rota } from './rota.js';
import type { Store } from './store/store.js';

export interface House {
  readonly store: Store;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly rota: Rota;
  readonly minds: ReadonlyMap<Game, Mind>;
  readonly onTrouble: (trouble: Trouble) => void;
}
