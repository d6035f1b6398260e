// A room on Ruleloom's server, and its seats, as `table.ts` describes them.

import { randomBytes } from 'node:crypto';
import { connect, post } from './wire.js';

function sit(port, auth, onNews) {
  const values = new Map();
  const series = randomBytes(8).toString('hex');
  let game = null;
  let number = 0;

  function take(entities) {
    for (const entity of entities) {
      if (entity.class === 'Game') game = entity.id;
      values.set(entity.id, Object.assign(values.get(entity.id) ?? {}, entity.values));
    }
    onNews();
  }
  function send(event, args = {}) {
    seat.isAnswered = false;
    wire.ask('move', { entity: game, event, args, id: { series, number: ++number } });
  }
  const wire = connect(
    port,
    { auth },
    {
      view: ({ view }) => take(view.entities),
      update: ({ update }) => take(update.entities),
      answer({ ok, refusal }) {
        if (!ok) throw new Error(`A move was refused: ${refusal.message}`);
        seat.isAnswered = true;
        onNews();
      },
    },
  );
  const seat = {
    wire,
    isAnswered: true,
    get turn() {
      const { status = 'Gathering', turn } = values.get(game) ?? {};
      return status === 'Gathering' ? null : turn;
    },
    get board() {
      const { cells, winner, status } = values.get(game);
      return { cells: cells.map((id) => values.get(id).mark), winner, isOver: status === 'Over' };
    },
    get isSeated() {
      return game !== null;
    },
    play: (cell) => send('play', { cell: values.get(game).cells[cell] }),
    restart: () => send('restart'),
    demolish: () => send('demolish'),
  };
  return seat;
}

export async function ruleloomRoom(port) {
  const { code } = await post(port, '/api/rooms', { game: 'noughts' });
  return (name, onNews) => sit(port, { code, name }, onNews);
}
