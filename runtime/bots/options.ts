// A player's options on all entities, and which of them are moves.

import { Entity } from '../index.js';
import type { Move } from './bot.js';
import { hasEtiquette, isBetweenGames, isCourtesy } from './etiquette.js';

/** Open events are left out, since only the user can say what to fill in. */
export function optionsOf(player: Entity, names?: readonly string[]): Move[] {
  const { $world: world } = player;
  const moves: Move[] = [];
  for (const entity of world.all(Entity)) {
    if (names && !names.some((name) => name in entity)) continue;
    for (const { event, args, open } of world.options(entity, { by: player })) {
      if (!open && (!names || names.includes(event))) moves.push({ entity, event, args });
    }
  }
  return moves;
}

/** Leaves out what the model's room, if it has one, says is no move. */
function inPlay({ $world: world }: Entity, all: readonly Move[][]): Move[][] {
  const rooms = world.all(Entity).filter(hasEtiquette);
  const idle = rooms.filter(isBetweenGames);
  const events = [...new Set(all.flat().map(({ event }) => event))];
  const courtesies = events.filter((event) => rooms.some((room) => isCourtesy(room, event)));
  return all.map((moves) =>
    moves.filter(({ entity, event }) => !idle.includes(entity) && !courtesies.includes(event)),
  );
}

/** As in a room, players send the events that have a `by`. A model with none has the root's. */
function forPlayers(root: Entity, all: readonly Move[][]): Move[][] {
  const anyones = new Set(optionsOf(root).map(kindOf));
  const withBy = all.map((moves) => moves.filter((move) => !anyones.has(kindOf(move))));
  if (withBy.some(({ length }) => length > 0)) return withBy;
  return all.map((moves) => moves.filter(({ entity }) => entity === root));
}

function kindOf({ entity, event }: Move): string {
  return `${entity.$id} ${event}`;
}

/**
 * Each player's moves, where nobody has said which events those are. What several players could
 * send, such as resigning, is no move. Of those who have something else, the turn is of whoever
 * has most, since the others can only answer an offer or ask to take back. If nobody has, all move
 * at once, and `areShared` is true.
 */
export function guessMoves(
  root: Entity,
  players: readonly Entity[],
): { moves: Move[][]; areShared: boolean } {
  const all = inPlay(
    root,
    players.map((player) => optionsOf(player)),
  );
  const kinds = all.map((moves) => new Set(moves.map(kindOf)));
  const isOwn = (move: Move): boolean => kinds.filter((of) => of.has(kindOf(move))).length === 1;
  const own = all.map((moves) => moves.filter(isOwn));
  const most = Math.max(...own.map(({ length }) => length));
  if (most === 0 || players.length === 1) return { moves: forPlayers(root, all), areShared: true };
  return { moves: own.map((moves) => (moves.length === most ? moves : [])), areShared: false };
}
