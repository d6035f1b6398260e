import { createCipheriv, createHash } from 'node:crypto';
import { Decimal } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { Table } from '../../runtime/store/table.js';
import { chachaBlock } from '../../runtime/values/chacha.js';
import { Dice } from './random/dice.js';

test("ChaCha20 gives the blocks that Node's does", () => {
  const wordsOf = (bytes) =>
    Uint32Array.from({ length: bytes.length / 4 }, (_, index) => bytes.readUInt32LE(index * 4));
  for (let round = 0; round < 50; round++) {
    const bytes = createHash('sha384').update(String(round)).digest();
    const [key, position] = [bytes.subarray(0, 32), bytes.subarray(32)];
    const stream = createCipheriv('chacha20', key, position).update(Buffer.alloc(64));
    expect(chachaBlock(wordsOf(key), [...wordsOf(position)])).toEqual(wordsOf(stream));
  }
});

test('a table holds what a Map would, through its sweeps', () => {
  const dice = new Dice(1);
  const [table, map] = [new Table(), new Map()];
  for (let round = 0; round < 20_000; round++) {
    const [key, other, value] = [dice.below(300), dice.below(300), {}];
    const adds = dice.percent(25);
    for (const one of [table, map]) one[adds ? 'set' : 'delete'](key, value);
    expect(table.get(other)).toBe(map.get(other));
  }
});

describe('a Decimal', () => {
  test.each([
    ['0.10', '0.10'],
    ['+007', '7'],
    ['-.5', '-0.5'],
    ['-0.0', '0.0'],
    ['1.5E3', '1500'],
    [0.1, '0.1'],
    [1e-7, '0.0000001'],
    [10n ** 25n, `1${'0'.repeat(25)}`],
  ])('reads %s as %s', (given, text) => {
    expect(JSON.stringify(Decimal.of(given))).toBe(`"${text}"`);
  });

  test('refuses what is no number, or a huge one', () => {
    for (const given of [
      '',
      '.',
      '-',
      'e5',
      '1,5',
      '0x10',
      NaN,
      null,
      '1e9999',
      '1'.repeat(10_001),
    ]) {
      expect(() => Decimal.of(given)).toThrow('is not a decimal number');
    }
  });

  test('adds, subtracts, multiplies and compares as whole cents do', () => {
    const dice = new Dice(2);
    const money = (cents) => Decimal.of(`${cents}e-2`);
    for (let round = 0; round < 500; round++) {
      const [a, b] = [dice.below(2000) - 1000, dice.below(2000) - 1000];
      expect(`${money(a).plus(money(b))}`).toBe(((a + b) / 100).toFixed(2));
      expect(`${money(a).minus(money(b))}`).toBe(((a - b) / 100).toFixed(2));
      expect(`${money(a).times(money(b))}`).toBe(((a * b) / 10_000).toFixed(4));
      expect(money(a).compare(money(b))).toBe(Math.sign(a - b));
    }
    expect(Decimal.of('1.50').equals('1.5')).toBe(true);
  });

  test('rounds a half to the even digit', () => {
    const rounded = ['0.5', '1.5', '2.5', '-2.5', '-3.5', '2.51'].map((n) => Decimal.of(n).round());
    expect(rounded.join(' ')).toBe('0 2 2 -2 -4 3');
    expect(`${Decimal.of(1).dividedBy('-0.3', 3)}`).toBe('-3.333');
    expect(() => Decimal.of(1).dividedBy(0, 2)).toThrow(RangeError);
    expect(() => Decimal.of(1).round(-1)).toThrow('The number of places');
  });

  test('has no +', () => {
    expect(() => Decimal.of(1) + 1).toThrow('Use plus()');
  });
});
