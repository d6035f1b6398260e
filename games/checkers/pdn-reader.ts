// Reads PDN games, collections and FEN, by playing them through the model.

import { Refusal } from 'ruleloom/runtime';
import type { Game } from '../../generated/checkers/index.js';
import { atLine, excerpt, FileError } from '../file-error.js';
import type { FileRecord } from '../game-files.js';
import { replay } from '../replay.js';
import { playInContext } from './ambiguity.js';
import { readFen } from './fen.js';
import { checkOnBoard, squaresOf } from './notation.js';
import { gamesIn, type Passage, type WrittenGame } from './pdn-collection.js';
import { keepTags } from './pdn-source.js';
import { newGame, type Position } from './setup.js';

export const ENGLISH_DRAUGHTS = '21';

const NAME_LENGTH = 39;

function tagOf({ tags }: WrittenGame, name: string): string {
  const text = tags.get(name)?.text ?? '';
  return /^[-?.*\s]*$/.test(text) ? '' : text;
}

/** A colour is no name: many files call Black “Red”, which is the other side here. */
function playerOf(written: WrittenGame, side: 'black' | 'white'): string {
  const name = excerpt(tagOf(written, side), NAME_LENGTH).trim();
  return /^(?:black|red|white)$/i.test(name) ? '' : name;
}

/** Names that the lobby refuses, such as the same one twice, do not cost the game. */
function start(written: WrittenGame, position?: Position): Game {
  const [black, red] = [playerOf(written, 'black') || 'Black', playerOf(written, 'white') || 'Red'];
  try {
    return newGame({ names: [black, red], position });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return newGame({ position });
  }
}

function titleOf(written: WrittenGame): string {
  const players = [playerOf(written, 'black'), playerOf(written, 'white')];
  const about = [
    excerpt(tagOf(written, 'event'), 80),
    players.some(Boolean) && players.map((name) => name || '?').join(' – '),
    excerpt(tagOf(written, 'result')),
  ];
  return about.filter(Boolean).join(', ') || excerpt(written.passages[0]?.fen?.text ?? '', 80);
}

/** Another kind of draughts would otherwise be refused for its first move, and not for its kind. */
function checkKind({ tags, passages }: WrittenGame): void {
  const type = tags.get('gametype');
  if (type && /^\d+/.test(type.text) && String(parseInt(type.text)) !== ENGLISH_DRAUGHTS) {
    const kind = parseInt(type.text) === 20 ? '10x10 draughts' : 'another game';
    const reason = `GameType ${excerpt(type.text)} is ${kind}; 8x8 English draughts is 21`;
    throw new FileError(type.line, reason);
  }
  for (const { line, text } of passages.flatMap(({ moves }) => moves)) {
    atLine(line, text, () => checkOnBoard(squaresOf(text)));
  }
}

function playPassage(written: WrittenGame, { fen, moves }: Passage): Game {
  const [firstSquare] = squaresOf(moves[0]?.text ?? '');
  const game = fen
    ? atLine(fen.line, null, () => start(written, readFen(fen.text, firstSquare)))
    : start(written);
  return replay(game, moves, ({ text }, index) =>
    playInContext(game, text, () => moves.slice(index + 1).map((move) => move.text)),
  );
}

/** The result is not acted on, so a game that was resigned or drawn can be played on. */
function load(written: WrittenGame): Game {
  checkKind(written);
  if (written.fault) throw new FileError(written.fault.line, written.fault.reason);
  let game: Game | undefined;
  for (const passage of written.passages) game = playPassage(written, passage);
  keepTags(game!, written.tags);
  return game!;
}

export function readPdn(text: string): FileRecord<Game>[] {
  return gamesIn(text).map((written) => ({
    line: written.line,
    title: titleOf(written),
    load: () => load(written),
  }));
}
