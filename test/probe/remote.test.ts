import { expect, test, vi } from 'vitest';
import { connectProbe, serveProbe } from '../../runtime/probe/remote.js';
import { kitchen } from './kitchen.js';

/** Two ports that pass messages as JSON, as a socket would. */
function pipe() {
  const listeners = [new Set(), new Set()];
  return [0, 1].map((side) => ({
    send(message) {
      const text = JSON.stringify(message);
      queueMicrotask(() => listeners[1 - side].forEach((listener) => listener(JSON.parse(text))));
    },
    listen(listener) {
      listeners[side].add(listener);
      return () => listeners[side].delete(listener);
    },
  }));
}

function connected() {
  const scene = kitchen({ sources: { 'model.ump': 'class Kettle {}' } });
  const [near, far] = pipe();
  serveProbe(scene.probe, far);
  return { ...scene, near, far, remote: connectProbe(near) };
}

test('a remote probe answers as the probe does', async () => {
  const { kettle, probe, remote } = connected();
  await remote.perform({ kind: 'send', id: kettle.$id, event: 'fill', args: { more: 2 } });
  expect(kettle.cups).toBe(2);
  const questions = [
    ['describe'],
    ['status'],
    ['read', 2, undefined],
    ['events', 2],
    ['moment', 1],
    ['search', {}],
    ['source', 'model.ump'],
    ['source', 'constructor'],
  ];
  for (const [method, ...args] of questions) {
    expect(await remote[method](...args), method).toEqual(await probe[method](...args));
  }
  await expect(remote.travel(9)).rejects.toThrow('There is no moment 9');
});

test('many steps make few notices, and the last comes after the last step', async () => {
  const { kettle, remote } = connected();
  const names = [];
  remote.subscribe(() => names.push(kettle.name));
  for (let step = 1; step <= 500; step++) {
    kettle.name = `K${step}`;
    await null;
  }
  await vi.waitFor(() => expect(names.at(-1)).toBe('K500'), { timeout: 20_000 });
  expect(names.length).toBeLessThan(400);
});

test('malformed messages break nothing, and a malformed call is told its fault', async () => {
  const { near, far, remote } = connected();
  const replies = [];
  near.listen((message) => message?.error && replies.push(message.error));
  for (const junk of [null, 7, 'text', [], {}, { call: 1 }, { reply: 'x' }, { changed: 'no' }]) {
    near.send(junk);
    far.send(junk);
  }
  near.send({ call: 'a', method: 'dispose', args: [] });
  near.send({ call: 'b', method: 'perform', args: [{ kind: 'delete', id: 'two' }] });
  expect((await remote.status()).counts).toEqual({ Kitchen: 1, Kettle: 1 });
  expect(replies).toEqual(['A probe has no "dispose"', 'perform cannot take that argument 1.id']);
});

test('closing rejects what is unanswered', async () => {
  const { remote } = connected();
  const asked = remote.status();
  remote.close();
  await expect(asked).rejects.toThrow('no longer connected');
  await expect(remote.status()).rejects.toThrow('no longer connected');
});
