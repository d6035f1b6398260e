// `npm run bench:bots -- [GAME] [COUNT]`: plays the shipped computer players against random moves,
// and Duell's strongest against the classic one. It exits with 1 if one wins too seldom.

import { GAMES, playMatch } from './bots-matches.js';

const PAIRINGS = [
  { game: 'quoridor', bot: 'easy', rival: 'random', percent: 80 },
  { game: 'quoridor', bot: 'hard', rival: 'random', percent: 98 },
  { game: 'checkers', bot: 'easy', rival: 'random', percent: 80 },
  { game: 'checkers', bot: 'hard', rival: 'random', percent: 98 },
  { game: 'duell', bot: 'easy', rival: 'random', percent: 80 },
  { game: 'duell', bot: 'hard', rival: 'random', percent: 98 },
  { game: 'duell', bot: 'hard', rival: 'classic', percent: 70 },
];

const words = process.argv.slice(2);
const [game, ...otherGames] = words.filter((word) => Object.hasOwn(GAMES, word));
const [count = 100, ...otherCounts] = words.filter((word) => /^[1-9]\d*$/.test(word)).map(Number);
const isStray = (word) => word !== game && word !== String(count);
if (otherGames.length + otherCounts.length > 0 || words.some(isStray)) {
  console.error(`Usage: npm run bench:bots -- [${Object.keys(GAMES).join(' | ')}] [COUNT]`);
  process.exit(2);
}

console.log('| Game | Player | Against | Won | Lost | Unfinished | Needs | CPU time a step |');
console.log('| --- | --- | --- | --- | --- | --- | --- | --- |');
for (const pairing of PAIRINGS.filter((one) => !game || one.game === game)) {
  const { won, lost, milliseconds } = await playMatch(pairing, count);
  const needed = Math.ceil((count * pairing.percent) / 100);
  if (won < needed) process.exitCode = 1;
  const cells = [
    ...[pairing.game, pairing.bot, pairing.rival, won, lost, count - won - lost],
    won < needed ? `${needed}: missed` : needed,
    `${milliseconds.toFixed(0)} ms`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
