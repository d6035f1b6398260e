// Holds what the players were told against what is in the database, which it reads by itself.

import { expect, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { foldLog } from '../../../rooms/server/store/format.js';
import { Projection } from '../../../runtime/view/projection.js';
import { engineOf } from '../../../runtime/world.js';

/** For what must come about by itself. The limit only ends a test that would hang. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 90_000, interval: 20 });
}

async function storedRoom({ model, database, code }) {
  const entries = await database.entriesOf(code);
  const stored = foldLog({ sequence: entries.at(-1).sequence, entries });
  const world = model.restoreWorld(stored.world, { clock: new SimulatedClock() });
  const root = world.get(stored.root);
  const playerOf = ({ name }) => root.clerks.find((one) => one.name === name);
  const viewOf = (player) => {
    const { aliases } = stored.seats.find((seat) => seat.player === player.$id);
    return new Projection(world, player, aliases).view;
  };
  return { root, playerOf, viewOf };
}

function auditMoves({ name, moves }, { tokens, bangs, fuses }) {
  // Of two copies of a move, the room may turn the first away and make the second.
  const isMade = ({ outcome, isDoubled, token }) =>
    outcome.ok || (isDoubled && tokens.includes(token));
  const made = moves.filter(isMade);
  const tokensOf = (some) => some.map(({ token }) => token);
  expect(tokens, `The moves of ${name}, stored and acknowledged`).toEqual(tokensOf(made));
  expect(
    [...bangs, ...tokensOf(fuses)].sort((a, b) => a - b),
    `The timers of ${name}, fired or running`,
  ).toEqual(tokensOf(made.filter(({ event }) => event === 'light')));
}

/** Call it when every move has been answered. */
export async function audit(stage) {
  const { clerks } = stage;
  // An answer says that the move is stored by now, so there is nothing to wait for.
  const { root, playerOf } = await storedRoom(stage);
  expect(root.clerks.map(({ name }) => name)).toEqual(clerks.map(({ name }) => name));
  for (const clerk of clerks) auditMoves(clerk, playerOf(clerk));
  const prizes = clerks
    .flatMap(({ moves }) => moves)
    .filter(({ event, outcome }) => event === 'claim' && outcome.ok)
    .map(({ prize }) => prize);
  expect(prizes, 'The prizes that were won').toEqual([...new Set(prizes)]);

  await eventually(async () => {
    const { root, playerOf, viewOf } = await storedRoom(stage);
    for (const clerk of clerks) {
      const { name, room, isPresent } = clerk;
      const player = playerOf(clerk);
      auditMoves(clerk, player);
      expect(player.fuses.length, `The timers of ${name} that have not fired`).toBe(0);
      expect(player.online, `Whether ${name} is online`).toBe(isPresent);
      if (!isPresent) continue;
      expect(room.connection, `The connection of ${name}`).toBe('online');
      expect(engineOf(room.world).view.view, `The view of ${name}`).toEqual(viewOf(player));
      expect([room.root.tokens, room.me.tokens]).toEqual([root.tokens, player.tokens]);
    }
  });
}
