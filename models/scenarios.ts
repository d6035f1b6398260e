// What the scenarios of the games for two have in common.

import type { Scenario } from 'ruleloom/verify';

type SetUp = NonNullable<Scenario['setUp']>;
type World = Parameters<SetUp>[0];
type Entity = ReturnType<SetUp>;

/** A room that uses `lib:lobby.ump`, as far as a scenario needs it. */
interface Lobby {
  readonly players: readonly Entity[];
  readonly winners: readonly Entity[];
  join(name: string): unknown;
  ready(): unknown;
  startNow(): unknown;
  $isIn(machine: 'phase', state: 'Lobby'): boolean;
}

/** Ann and Bob join, and begin to play. */
export function begun<Room extends Lobby>(world: World, room: Room): Room {
  for (const name of ['Ann', 'Bob']) room.join(name);
  for (const player of room.players) world.as(player, () => room.ready());
  room.startNow();
  return room;
}

/** The scenario of a new room whose players come and go. `playIn` gives what they are playing. */
export function comingAndGoing<Room extends Lobby>(playIn: (room: Room) => Entity | null) {
  return {
    leaving: true,
    always: {
      'there is play exactly outside the lobby': (room: Room) =>
        room.$isIn('phase', 'Lobby') === (playIn(room) === null),
    },
    reachable: { 'someone wins': ({ winners }: Room) => winners.length > 0 },
    steps: 6000,
  };
}
