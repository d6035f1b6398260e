// Two players in one room, who play random games, each from what the server has sent them.
//
// A seat has `isSeated`, whose `turn` it is, the `board`, whether its last move `isAnswered`, and
// the moves `play(cell)` and `restart()`.

import { isDeepStrictEqual } from 'node:util';

export class Table {
  /** The winner of each game, or `-` for a draw. */
  results = '';
  #seats = [];
  #draw;
  #onNews = () => {};

  /** `sit(name, onNews)` gives a seat. */
  static async lay(sit, draw) {
    const table = new Table();
    table.#draw = draw;
    for (const name of ['Ann', 'Bob']) {
      const seat = await sit(name, () => table.#onNews());
      table.#seats.push(seat);
      await table.#until(() => seat.isSeated);
    }
    await table.#untilTurnOf('X');
    return table;
  }

  /** It throws unless both players have the same. */
  get board() {
    const [one, other] = this.#seats.map(({ board }) => board);
    if (!isDeepStrictEqual(one, other)) throw new Error('Two players see different boards');
    return one;
  }

  /** Resolves once the move is acknowledged, and both players have it. */
  move() {
    const seat = this.#mover;
    const { cells, winner, isOver } = seat.board;
    if (isOver) {
      this.results += winner ?? '-';
      seat.restart();
    } else {
      const free = cells.flatMap((mark, index) => (mark === null ? index : []));
      seat.play(free[this.#draw(free.length)]);
    }
    return this.#untilTurnOf(seat.turn === 'X' ? 'O' : 'X');
  }

  /** Ends the room for good, once a game is over. */
  demolish() {
    const seat = this.#mover;
    this.abandon();
    seat.demolish();
    return this.#until(() => seat.isAnswered);
  }

  /** Both players go, and leave the room as it is. */
  desert() {
    this.abandon();
    for (const { wire } of this.#seats) wire.close();
  }

  /** From now on, the server may hang up. */
  abandon() {
    for (const { wire } of this.#seats) wire.mayEnd = true;
  }

  get #mover() {
    return this.#seats[this.#seats[0].turn === 'X' ? 0 : 1];
  }

  #untilTurnOf(mark) {
    return this.#until(() => this.#seats.every((seat) => seat.isAnswered && seat.turn === mark));
  }

  #until(holds) {
    return new Promise((resolve) => {
      this.#onNews = () => holds() && resolve();
      this.#onNews();
    });
  }
}
