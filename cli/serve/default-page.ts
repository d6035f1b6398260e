// The pages of `ruleloom serve` when it is given none.

import type { RoomServerOptions } from '../../rooms/server/index.js';
import { plainPage } from '../../rooms/server/plain-page.js';
import type { LoadedGame } from './games.js';

export const defaultPages: (
  games: readonly LoadedGame[],
) => Promise<RoomServerOptions['pages']> = () => Promise.resolve(plainPage);
