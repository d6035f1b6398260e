// A match on boardgame.io's server, and its seats, as `table.ts` describes them.

import { connect, post } from './wire.js';

async function sit(port, match, playerName, onNews) {
  const joined = await post(port, `/games/noughts/${match}/join`, { playerName });
  const { playerID, playerCredentials: credentials } = joined;
  let state = null;

  function take(next) {
    state = next;
    onNews();
  }
  function send(type, ...args) {
    const action = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
    wire.emit('update', action, state._stateID, match, playerID);
  }
  const wire = connect(
    port,
    { namespace: 'noughts' },
    {
      connect: () => wire.emit('sync', match, playerID, credentials, 2),
      sync: (_, info) => take(info.state),
      update: (_, next) => take(next),
    },
  );
  return {
    wire,
    // Its only answer to a move is the update.
    isAnswered: true,
    get turn() {
      return state && 'XO'[state.ctx.currentPlayer];
    },
    get board() {
      return state.G;
    },
    get isSeated() {
      return state !== null;
    },
    play: (cell) => send('play', cell),
    restart: () => send('restart'),
  };
}

export async function boardgameRoom(port) {
  const { matchID } = await post(port, '/games/noughts/create', { numPlayers: 2 });
  return (name, onNews) => sit(port, matchID, name, onNews);
}
