// Towns for tests: an empty one, one whose roles are dealt to order, and scripts to play in them.

import { SimulatedClock } from 'xstate';
import * as mafia from '../../generated/mafia/index.js';

function onError(error) {
  throw error;
}

export function openTown(seed = 1, settings = {}) {
  const clock = new SimulatedClock();
  const world = mafia.createWorld({ seed, clock, history: 0, onError });
  return { clock, world, town: world.create(mafia.Town, settings) };
}

/** Opens a snapshot at the time `now`, with the players that `roles` names in those roles. */
export function recast(snapshot, now, roles, built = mafia) {
  const entities = snapshot.entities.map((entity) => {
    const role = entity.class === 'Player' && roles[entity.values.name];
    return role ? { ...entity, values: { ...entity.values, role } } : entity;
  });
  const clock = new SimulatedClock();
  clock.set(now);
  const world = built.restoreWorld({ ...snapshot, entities }, { clock, history: 0, onError });
  return { clock, world, town: world.all(built.Town)[0] };
}

export function playerNamed({ players }, name) {
  return players.find((player) => player.name === name);
}

export function rolesIn({ players }) {
  return Object.fromEntries(players.map(({ name, role }) => [name, role]));
}

/** The innermost state, such as `Vote`. */
export function phaseOf({ phase }) {
  let state = phase;
  while (typeof state !== 'string') [state] = Object.values(state);
  return state;
}

/**
 * Plays one line of a script: `{ wait }` in milliseconds, or an event of the town. Players are
 * given as `{ name }`, so that the line can be played in another world.
 */
export function perform({ clock, world, town }, { wait, by, event, args }) {
  if (wait !== undefined) return clock.increment(wait);
  const values = args.map((value) => (value?.name ? playerNamed(town, value.name) : value));
  const send = () => town[event](...values);
  return by ? world.as(playerNamed(town, by), send) : send();
}

/** A room with short ways to play in it. Each player is also there by name. */
export function atHand(room) {
  const { clock, world, town } = room;
  /** A `point` that names no turn is for the present one. */
  const as = (player, event, ...args) => {
    if (event === 'point') args[1] ??= town.awake ?? 'Mafioso';
    return world.as(player, () => town[event](...args));
  };
  const next = () => clock.increment(town.$timers[0].deadline - world.now);
  return {
    ...room,
    ...Object.fromEntries(town.players.map((player) => [player.name, player])),
    as,
    next,
    /** Lets the clocks run out until that phase begins. */
    until(phase) {
      do next();
      while (phaseOf(town) !== phase);
    },
    /** The reason why the event is refused, or null. */
    reason: (...move) => world.attempt(() => as(...move)).refusal?.message ?? null,
  };
}

/** A lobby in which all have a character and a seat, and are ready. */
export function gather(names, { seed = 1, settings = {} } = {}) {
  const room = openTown(seed, settings);
  const { world, town } = room;
  for (const name of names) town.join(name);
  for (const player of town.players) {
    world.as(player, () => {
      town.playAs(`Old ${player.name}`, 'Miller', '');
      town.takeSeat(0);
      town.ready();
    });
  }
  return atHand(room);
}

export const SEVEN = {
  max: 'Mafioso',
  mia: 'Mafioso',
  dee: 'Detective',
  bo: 'Bodyguard',
  ann: 'Citizen',
  cy: 'Citizen',
  eve: 'Citizen',
};

/** A game at its role reveal, with these roles by name. */
export function dealt(roles = SEVEN, { seed = 1, settings = {}, built = mafia } = {}) {
  const mafiaCount = Object.values(roles).filter((role) => role === 'Mafioso').length;
  const { world, next } = gather(Object.keys(roles), {
    seed,
    settings: { mafiaCount, ...settings },
  });
  next();
  return atHand(recast(world.snapshot(), world.now, roles, built));
}
