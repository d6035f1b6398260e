// Writes a game as PDN, or its position as FEN.

import { Color, type Game } from '../../generated/checkers/index.js';
import { fenOf, positionOf } from './fen.js';
import { notationOf } from './notation.js';
import { ENGLISH_DRAUGHTS } from './pdn-reader.js';
import { tagsOf } from './pdn-source.js';
import { setUpOf } from './setup.js';
import { replayed } from './take-back.js';

const USUAL_START = 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12';
const LINE_LENGTH = 79;

/** The tags that are written first, or from the game itself. */
const OWN_TAGS = ['event', 'black', 'white', 'result', 'gametype', 'setup', 'fen'];

/** Neither format has a way to say that a chain of jumps is half made. */
function betweenMoves(game: Game): Game {
  return game.jumper ? replayed(game, game.moves.length - 1) : game;
}

function resultOf({ winners: [winner], black }: Game): string {
  if (!winner) return '1/2-1/2';
  return winner === black ? '1-0' : '0-1';
}

function tag(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}"]`;
}

function numbered({ moves }: Game): string[] {
  const skipped = moves[0]?.color === Color.Red ? 1 : 0;
  return moves.map((move, index) => {
    if (move.color === Color.Black) return `${(index + skipped) / 2 + 1}. ${notationOf(move)}`;
    return index === 0 ? `1... ${notationOf(move)}` : notationOf(move);
  });
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function writePdn(game: Game): string {
  const start = fenOf(setUpOf(game).position);
  const opened = tagsOf(game);
  const kept = (name: string, otherwise: string): string =>
    tag(name, opened.get(name.toLowerCase())?.text ?? otherwise);
  const others = [...opened].filter(([name]) => !OWN_TAGS.includes(name));
  const lines = [
    kept('Event', '?'),
    kept('Black', game.black.name),
    kept('White', game.red.name),
    game.ending ? tag('Result', resultOf(game)) : kept('Result', '*'),
    ...others.map(([, { spelling, text }]) => tag(spelling, text)),
    tag('GameType', ENGLISH_DRAUGHTS),
    ...(start === USUAL_START ? [] : [tag('SetUp', '1'), tag('FEN', start)]),
    '',
    // PDN 3.0 ends every game with a star, whatever its result.
    ...wrapped([...numbered(betweenMoves(game)), '*']),
  ];
  return `${lines.join('\n')}\n`;
}

export function writeFen(game: Game): string {
  return `${fenOf(positionOf(betweenMoves(game)))}\n`;
}
