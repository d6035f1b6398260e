// Which links are of no use to another device.

import { expect, test } from 'vitest';
import { isLoopback } from '../../ui/lobby/address.js';

test.each([
  ['localhost:3000', true],
  ['game.localhost', true],
  ['127.0.0.2', true],
  ['0.0.0.0:3000', true],
  ['[::1]:3000', true],
  ['192.168.1.20:3000', false],
  ['localhost.example.com', false],
  ['127.example.com', false],
])('a link to %s leads each device to itself: %s', (host, expected) => {
  expect(isLoopback(`http://${host}/room/ABCDEF`)).toBe(expected);
});
