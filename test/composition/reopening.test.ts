import { describe, expect, test } from 'vitest';
import { build, faultsOf, generateModel, refusalOf } from '../support/models.js';

const oven = `trait Oven { status { Off { heat -> On; } On { Warming { warm -> Hot; } Hot {} } } }`;

const { createWorld, ...classes } = await build(`
  ${oven}
  trait Timed { status.On.Hot { ring -> Off; } }

  class Baker {
    isA Oven;
    status.On.Hot.Baking { Rising { rise -> Browning; } Browning {} }
    status.On.Hot { Empty { load -> Baking; } Baking {} }
    status { load refuse "The oven is not ready"; }
  }
  class Timer { isA Timed, Oven; }
  class Lamp {
    light.Lit { dim -> Dark; }
    light { Dark { flip -> Lit; } Lit {} }
  }
  class Torch { isA Lamp; light.Lit { drop -> Dark; } }`);

function after(name, ...events) {
  const entity = createWorld().create(classes[name]);
  for (const event of events) entity[event]();
  return entity;
}

describe('machine.State { … }', () => {
  test("adds to a trait's state at any depth, and leaves the initial states alone", () => {
    expect(after('Baker').status).toBe('Off');
    expect(after('Baker', 'heat').status).toEqual({ On: 'Warming' });
    expect(after('Baker', 'heat', 'warm').status).toEqual({ On: { Hot: 'Empty' } });
    const baker = after('Baker', 'heat', 'warm', 'load', 'rise');
    expect(baker.status).toEqual({ On: { Hot: { Baking: 'Browning' } } });
  });

  test("works from another trait, before the class's own machine, and in a subclass", () => {
    expect(after('Timer', 'heat', 'warm', 'ring').status).toBe('Off');
    expect(after('Lamp', 'flip', 'dim').light).toBe('Dark');
    expect(after('Torch', 'flip', 'drop').light).toBe('Dark');
  });

  test('a state that nothing declares is an error', () => {
    const { diagnostics } = generateModel(`${oven} class A { isA Oven; status.On.Hott {} }`);
    expect(diagnostics).toMatchObject([{ code: 'unknown-state' }]);
    expect(JSON.stringify(diagnostics[0].suggestion)).toContain('`Hot`');
    expect(faultsOf('class A { status.On {} }')).toEqual(['1: unknown-state']);
  });
});

test('a refusal directly in a machine speaks for each state that does not take the event', () => {
  expect(refusalOf(() => after('Baker', 'load')).message).toBe('The oven is not ready');
  expect(refusalOf(() => after('Baker', 'heat', 'load')).message).toBe('The oven is not ready');
});
