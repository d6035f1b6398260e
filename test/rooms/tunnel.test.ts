// The line between two processes, when messages overtake each other or are lost.

import { expect, test } from 'vitest';
import { Tunnel } from '../../rooms/server/cluster/tunnel.js';

function connect() {
  const [sent, heard] = [[], []];
  const near = new Tunnel({ send: (...packet) => sent.push(packet), hangUp: () => {} });
  const far = new Tunnel({ send: (...packet) => near.receive(...packet), hangUp: () => {} });
  far.serve({ say: (word) => heard.push(word) }, () => heard.push('closed'));
  return { near, far, sent, heard };
}

test('messages are put back in order', async () => {
  const { near, far, sent, heard } = connect();
  const answers = [...'abc'].map((word) => near.call('say', word));
  for (const at of [2, 0, 1]) far.receive(...sent[at]);
  expect([heard.join(''), await Promise.all(answers)]).toEqual(['abc', [1, 2, 3]]);
});

test('a quiet line stays open, but nothing gets past a lost message', async () => {
  const { near, far, sent, heard } = connect();
  const beat = () => {
    near.beat();
    for (const packet of sent.splice(0)) far.receive(...packet);
    far.beat();
  };
  for (let count = 0; count < 20; count++) beat();
  expect([near.isOpen, far.isOpen]).toEqual([true, true]);
  const lost = near.call('say', 'lost');
  sent.pop();
  near.tell('say', 'later');
  for (let count = 0; count < 12; count++) beat();
  expect([heard, await lost, near.isOpen]).toEqual([['closed'], undefined, false]);
});
