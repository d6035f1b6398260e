// A player's options on all entities, and which of them are moves.

import { wantedOptions } from '../foresight.js';
import { Entity } from '../index.js';
import type { Move } from './bot.js';
import { hasEtiquette, isBetweenGames, isCourtesy } from './etiquette.js';

/** Whether each event is one, as far as a search has asked its room. */
type Courtesies = Map<string, boolean>;

/** Open events are left out, since only the user can say what to fill in. */
function optionsOn(
  entities: readonly Entity[],
  player: Entity,
  isWanted: (event: string) => boolean,
): Move[] {
  const moves: Move[] = [];
  for (const entity of entities) {
    for (const { event, args, open } of wantedOptions(entity, player, isWanted)) {
      if (!open) moves.push({ entity, event, args });
    }
  }
  return moves;
}

export function optionsOf(player: Entity, names?: readonly string[]): Move[] {
  return optionsOn(player.$world.all(Entity), player, (event) => names?.includes(event) ?? true);
}

/** Gives anyone's options, but for what the model's room, if it has one, says is no move. */
function inPlay({ $world: world }: Entity, courtesies: Courtesies): (sender: Entity) => Move[] {
  const entities = world.all(Entity);
  const rooms = entities.filter(hasEtiquette);
  const idle = rooms.filter(isBetweenGames);
  const active = entities.filter((entity) => !idle.includes(entity));
  const isMove = (event: string): boolean => {
    if (!courtesies.has(event))
      courtesies.set(
        event,
        rooms.some((room) => isCourtesy(room, event)),
      );
    return !courtesies.get(event);
  };
  return (sender) => optionsOn(active, sender, isMove);
}

/** As in a room, players send the events that have a `by`. A model with none has the root's. */
function forPlayers(root: Entity, all: readonly Move[][], outsiders: readonly Move[]): Move[][] {
  const anyones = new Set(outsiders.map(kindOf));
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
  courtesies: Courtesies,
): { moves: Move[][]; areShared: boolean } {
  const optionsFor = inPlay(root, courtesies);
  const all = players.map(optionsFor);
  const kinds = all.map((moves) => new Set(moves.map(kindOf)));
  const isOwn = (move: Move): boolean => kinds.filter((of) => of.has(kindOf(move))).length === 1;
  const own = all.map((moves) => moves.filter(isOwn));
  const most = Math.max(...own.map(({ length }) => length));
  if (most === 0 || players.length === 1)
    return { moves: forPlayers(root, all, optionsFor(root)), areShared: true };
  return { moves: own.map((moves) => (moves.length === most ? moves : [])), areShared: false };
}
