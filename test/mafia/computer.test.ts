import { expect, test } from 'vitest';
import { CHARACTERS } from '../../games/mafia/characters.js';
import { computerPlayer } from '../../games/mafia/computer.js';
import { restoreWorld } from '../../generated/mafia/index.js';
import { checkGames } from './games.js';
import { atHand, dealt, gather, recast } from './town.js';

function ask({ world: whole, clock }, player, seed = 1) {
  const world = restoreWorld(whole.viewFor(player), { clock });
  return computerPlayer({ world, root: world.sender.room, me: world.sender, seed });
}

/** Whom the player picks, over many seeds. */
function picks(game, player) {
  const answers = Array.from({ length: 24 }, (_, seed) => ask(game, player, seed));
  return [...new Set(answers.map(({ args }) => Object.values(args)[0].name))].sort();
}

function voting(game = dealt()) {
  game.until('Vote');
  game.clock.increment(10_000);
  return game;
}

test('it has a character left in a full room, and each is one that the model takes', () => {
  const { as, a } = gather(['a']);
  for (const { name, occupation, description } of CHARACTERS) {
    as(a, 'playAs', name, occupation, description);
  }
  expect(new Set(CHARACTERS.map(({ name }) => name)).size).toBeGreaterThanOrEqual(20);
});

test('the computers vote in turn, early in the vote, and then keep still', () => {
  const game = dealt();
  game.until('Vote');
  const waits = game.town.living.map((player) => ask(game, player).wait);
  expect([new Set(waits).size, Math.max(...waits)]).toEqual([7, 10_000]);
  game.as(game.ann, 'vote', game.max);
  expect(ask(game, game.ann)).toBeNull();
});

test('a mafioso never votes for another, even to join the crowd', () => {
  const game = voting();
  for (const voter of [game.ann, game.cy]) game.as(voter, 'vote', game.mia);
  expect(picks(game, game.max)).toEqual(['ann', 'bo', 'cy', 'dee', 'eve']);
  expect(picks(game, game.eve)).toContain('mia');
});

test('the detective spares whom they have cleared, and votes for a mafioso whom they have found', () => {
  const game = dealt();
  const { as, until, ann, bo, dee, mia } = game;
  until('Detective');
  as(dee, 'point', ann);
  voting(game).as(bo, 'vote', ann);
  expect(picks(game, dee)).not.toContain('ann');
  as(ann, 'vote', bo);
  until('Detective');
  expect(picks(game, dee)).toEqual(['bo', 'cy', 'eve', 'max', 'mia']);
  as(dee, 'point', mia);
  expect(picks(voting(game), dee)).toEqual(['mia']);
});

test('a mafioso follows a person among the mafia, and the others sit the turn out', () => {
  const game = dealt();
  const { as, ann, cy, max, mia } = game;
  game.until('Mafia');
  as(mia, 'point', ann);
  as(max, 'point', cy);
  expect(picks(game, mia)).toEqual(['cy']);
  as(mia, 'point', cy);
  expect([ask(game, mia), ask(game, ann)]).toEqual([null, null]);
});

test('someone who plays alone is spared until the second day', () => {
  const lobby = gather(['ann']);
  for (let count = 0; count < 5; count++) lobby.as(lobby.ann, 'addComputer', 'Medium');
  for (const computer of lobby.town.playedByServer) {
    lobby.as(computer, 'playAs', computer.name, 'Miller', '');
    lobby.as(computer, 'takeSeat', 0);
  }
  lobby.next();
  const roles = { ann: 'Citizen', Computer: 'Mafioso', 'Computer 2': 'Citizen' };
  const game = atHand(recast(lobby.world.snapshot(), lobby.world.now, roles));
  const [mafioso, citizen] = game.town.playedByServer;
  const goForAnn = (...players) => players.map((player) => picks(game, player).includes('ann'));
  for (const isFair of [false, true]) {
    voting(game);
    expect(goForAnn(mafioso, citizen)).toEqual([isFair, isFair]);
    game.until('Mafia');
    expect(goForAnn(mafioso)).toEqual([isFair]);
  }
});

test('a few whole games end with the right winner, and leak nothing', () => {
  const counts = checkGames([0, 1, 2, 3, 5, 9], { triesMoves: (seed) => seed === 0 });
  expect(counts.recast).toBeGreaterThan(2);
});
