// One player: a real client behind a wire of its own, and a record of what it has been answered.

import { joinRoom } from 'ruleloom/client';
import { onTestFinished } from 'vitest';
import { Dice } from '../../runtime/random/dice.js';
import { memoryStorage } from '../hosting.js';
import { Wire } from './wire.js';

export class Clerk {
  wire = new Wire();
  /** In the order of sending, each with its `token`, and its `outcome` once that has come. */
  moves = [];
  /** Whether it should be online. */
  isPresent = true;
  /** How often it has lost its line, or been refused by the room and not by a rule. */
  setbacks = 0;
  #dice;
  #storage = memoryStorage();

  constructor(name, seed) {
    this.name = name;
    this.#dice = new Dice(seed);
    onTestFinished(() => [this.room?.close(), this.wire.close()]);
  }

  async join(model, code, route) {
    const url = await this.wire.listen(route);
    while (!this.room) {
      // A loaded machine may outlast a client's patience. Its storage finds the same seat again.
      this.room = await joinRoom(model, {
        url,
        code,
        name: this.name,
        storage: this.#storage,
      }).catch((error) => (error.code === 'unreachable' ? null : Promise.reject(error)));
    }
    this.room.onConnection((connection) => connection === 'online' || this.setbacks++);
  }

  /** Gives whether the move was made. */
  async send(event, args = {}) {
    const move = { event, token: this.moves.length + 1, isDoubled: this.wire.isDoubling, ...args };
    this.moves.push(move);
    const { world, me } = this.room;
    move.outcome = await world.send(me, event, { token: move.token, ...args });
    move.isTurnedAway = move.outcome.refusal?.file === 'room';
    if (move.isTurnedAway) this.setbacks++;
    return move.outcome.ok;
  }

  /** It draws the same chance whatever it holds, so that a seed always means the same run. */
  move() {
    const { root, me } = this.room;
    const [kind, seconds, to] = [4, 10, root.clerks.length].map((count) => this.#dice.below(count));
    if (kind === 0) return this.send('light', { seconds: seconds / 200 });
    if (kind === 1) return this.send('note');
    if (kind === 2 || me.slips.length === 0) return this.send('draw');
    return this.send('pass', { slip: me.slips[0], to: root.clerks[to] });
  }

  async play(count) {
    for (let made = 0; made < count; made++) await this.move();
  }
}
