// All the styles of `<rl-mafia>`, in order.

import { screenStyles } from '../../../lobby/screens.js';
import { lobbyStyles } from '../../../lobby/styles.js';
import { faceStyles } from '../art/face.js';
import { portraitStyles } from '../art/portraits.js';
import { ringStyles } from '../art/ring.js';
import { townStyles } from '../art/town.js';
import { gatheringStyles } from './gathering.js';
import { playStyles } from './play.js';
import { secretStyles } from './secrets.js';
import { stageStyles } from './stage.js';

const art = [townStyles, portraitStyles, faceStyles, ringStyles];
const screens = [stageStyles, gatheringStyles, playStyles, secretStyles];

export const mafiaStyles = [lobbyStyles, screenStyles, art, screens];
