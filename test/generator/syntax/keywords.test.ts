import { describe, expect, test } from 'vitest';
import { item, member, statements } from './reading.js';

const words = `visible editable was end by in when at key class delete after before around state
  __proto__ constructor toString refuse else use import enum isA mixset model namespace trace
  position depend test active queued lazy unique const final static public sorted self as entry exit
  do require emit port out template association interface trait external throws all generate
  année 名前 $x`.split(/\s+/);

describe.each(words)('%s', (word) => {
  test('names an attribute', () => {
    expect(member(`${word};`)).toEqual({ kind: 'attribute', name: word });
    expect(member(`${word} = 1;`)).toEqual({ kind: 'attribute', name: word, initial: '1' });
    expect(member(`lazy Date ${word};`)).toMatchObject({ name: word, type: { name: 'Date' } });
    expect(member(`Date ${word} visible [v];`)).toMatchObject({
      name: word,
      visible: { code: 'v' },
    });
    expect(member(`${word} visible [v];`)).toMatchObject({ name: word, visible: { code: 'v' } });
    expect(member(`Date ${word} was old = { a }`)).toMatchObject({ name: word, was: 'old' });
  });

  test('names a role, a method and a parameter', () => {
    expect(member(`1 ${word} -- * B ${word};`)).toMatchObject({
      left: { role: word },
      right: { type: 'B', role: word },
    });
    expect(member(`Date ${word}(Date ${word}) {}`)).toMatchObject({
      name: word,
      parameters: [{ name: word }],
    });
    expect(member(`${word}() {}`)).toMatchObject({ kind: 'method', name: word });
  });

  test('names a class, an enum value and a machine', () => {
    expect(statements(`class ${word} {} enum E { ${word}, B }`)).toMatchObject([
      { name: word },
      { values: [{ name: word }, { name: 'B' }] },
    ]);
    expect(member(`${word} { A { go -> A; } }`)).toMatchObject({ kind: 'machine', name: word });
  });

  test('names an event and a state', () => {
    const trigger = { kind: 'event', name: word };
    expect(item(`${word};`)).toMatchObject({ trigger });
    expect(item(`${word} [g] -> ${word};`)).toMatchObject({ trigger, target: word });
    expect(item(`${word} by p -> T;`)).toMatchObject({ trigger, by: { code: 'p' } });
    expect(item(`${word}(Tile ${word} in ts) -> T;`)).toMatchObject({
      trigger: { ...trigger, parameters: [{ name: word, domain: { code: 'ts' } }] },
    });
    expect(item(`${word} refuse "No";`)).toMatchObject({ kind: 'refuse', event: word });
    expect(item(`end ${word} {}`)).toMatchObject({ name: word, ending: 'end' });
    if (word !== 'do') expect(item(`${word} {}`)).toEqual({ kind: 'state', name: word });
  });
});
