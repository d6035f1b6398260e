// A party whose guests are played by the computer player, each on a replica of their own view.

import { computerPlayer } from '../../games/mafia/computer.js';
import { createWorld, model } from '../../generated/mafia/index.js';
import { Projection } from '../../runtime/view/projection.js';
import { Replica } from '../../runtime/view/replica.js';
import { openTown, perform } from './town.js';

/** A phone, which catches up when its owner looks at it. */
class Phone {
  constructor(player) {
    this.projection = new Projection(player.$world, player);
    this.replica = new Replica(model, this.projection.view, { now: () => player.$world.now });
    this.player = player;
  }

  /** The computer's answer. In a move, each entity is put back to the server's own. */
  consult(seed) {
    const update = this.projection.update([]);
    if (update) this.replica.apply(update);
    const { world, viewer: me } = this.replica;
    const answer = computerPlayer({ world, root: me.room, me, seed });
    if (!answer?.event) return answer;
    const real = (value) =>
      this.player.room.players.find((one) => this.projection.idOf(one) === value.$id) ?? value;
    return { event: answer.event, args: Object.values(answer.args).map(real) };
  }
}

/**
 * Plays a game from the empty room to its end. Phones sleep and wake, people leave, change their
 * minds, point at night for show, and watch once they are dead. `listen` hears each line played.
 */
export function playParty(seed, size, { settings = {}, listen = () => {} } = {}) {
  const room = openTown(seed, settings);
  const { world, town } = room;
  const chance = createWorld({ seed: `guests ${seed}`, history: 0 }).random;
  const oneIn = (count) => chance.int(count) === 0;
  const phones = new Map();
  const play = (line) => {
    perform(room, line);
    listen(line, room);
  };
  const send = (player, event, ...args) => {
    const plain = args.map((value) => (value?.name ? { name: value.name } : value));
    play({ by: player?.name, event, args: plain });
  };
  const tryOut = (player, event) => {
    const options = world.options(town, { by: player, event });
    if (options.length > 0) send(player, event, ...Object.values(chance.pick(options).args));
  };

  /** Gives the wait that the player asks for, if any. */
  const look = (player) => {
    if (!phones.has(player)) phones.set(player, new Phone(player));
    const answer = phones.get(player).consult(chance.int(2 ** 32));
    if (answer?.event) send(player, answer.event, ...answer.args);
    return answer?.wait;
  };

  const mishap = () => {
    const player = chance.pick(town.members);
    if (oneIn(15)) send(null, 'leave', player);
    else if (player.isAbsent && player !== town.host && oneIn(3))
      send(town.host, 'dismiss', player);
    else send(null, 'presence', player, !player.isOnline);
    // A page that is reloaded starts from a whole view.
    phones.delete(player);
  };

  const isTrouble = seed % 4 !== 0;
  const playPhase = () => {
    const phase = JSON.stringify(town.phase);
    const goesOn = () => JSON.stringify(town.phase) === phase;
    const { deadline } = town.$timers[0];
    const isVote = town.$isIn('phase', 'Playing.Day.Vote');
    const turn = town.phase.Playing.Night;
    // The computer waits for its turn to vote. Only those with something to do look at their phone.
    if (isVote) play({ wait: Math.ceil((deadline - world.now) / 3) });
    const isEager = phase.includes('Reveal') || (phase.includes('Debate') && oneIn(4));
    const hasTurn = ({ role }) => role === (turn === 'Mafia' ? 'Mafioso' : turn);
    for (const player of chance.shuffle(town.members)) {
      if (goesOn() && isTrouble && oneIn(10 * size)) mishap();
      if (!goesOn()) return;
      if (!player.isOnline) continue;
      if (!player.isAlive) {
        if (oneIn(60)) tryOut(player, 'watch');
      } else if (isVote || isEager || hasTurn(player)) look(player);
      if (goesOn() && player.isAlive && oneIn(8)) {
        tryOut(player, turn ? 'point' : chance.pick(['vote', 'retract']));
      }
    }
    if (goesOn()) play({ wait: deadline - world.now });
  };

  for (let number = 1; number <= size; number++) send(null, 'join', `Guest ${number}`);
  for (const player of town.players) while (!player.isReady) look(player);
  play({ wait: 1000 * town.countdownSeconds });
  for (let phases = 0; town.phase !== 'Over'; phases++) {
    if (phases > 1000) throw new Error(`The game with the seed ${seed} does not end`);
    playPhase();
  }
  return room;
}
