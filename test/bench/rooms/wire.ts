// The least of a Socket.IO client, so that the load costs less than the server that it is for.

import { WebSocket } from 'ws';

export async function post(port, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
  return response.json();
}

/**
 * `listeners` take the server's events by name, and also `connect` and `answer`. A connection that
 * is refused or lost ends the benchmark, unless it `mayEnd`.
 */
export function connect(port, { namespace = '', auth = {} }, listeners) {
  const prefix = namespace && `/${namespace},`;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  let questions = 0;
  const wire = {
    mayEnd: false,
    close: () => socket.close(),
    emit: (...event) => socket.send(`42${prefix}${JSON.stringify(event)}`),
    ask: (...event) => socket.send(`42${prefix}${questions++}${JSON.stringify(event)}`),
  };
  socket.on('message', (data) => {
    const text = data.toString();
    if (text[0] === '0') return socket.send(`40${prefix}${JSON.stringify(auth)}`);
    if (text[0] === '2') return socket.send('3');
    if (text[1] === '0') return listeners.connect?.();
    if (text[1] === '4') throw new Error(`A connection was refused: ${text}`);
    if (text[1] !== '2' && text[1] !== '3') return;
    const event = JSON.parse(text.slice(text.indexOf('[')));
    if (text[1] === '3') listeners.answer(...event);
    else listeners[event[0]]?.(...event.slice(1));
  });
  let cause;
  socket.on('error', (error) => (cause = error));
  socket.on('close', () => {
    if (!wire.mayEnd) throw new Error('A connection was lost', { cause });
  });
  return wire;
}
