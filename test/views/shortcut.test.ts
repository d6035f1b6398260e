// A projection that is told what a step touched skips the rest. That must never change what it says.

import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { Projection } from '../../runtime/view/projection.js';
import { StepRecorder } from '../../runtime/view/recorder.js';
import { Dice } from '../runtime/random/dice.js';
import { build } from '../support/models.js';

/** Each class but the first can come to look different with no write to it. */
const model = (secret) => `
class Coin { Integer face = 0; * -> 0..1 Coin next; * -> * Coin pile; }
class Mirror { * -> 0..1 Coin coin; Integer image ${secret('true')} = { coin?.face ?? -1 } }
class Token { Integer rank ${secret('$viewer.isWise')} = 0; }
class Rack { * -> * Token tokens sorted { rank }; }
class Ghost { ${secret('$viewer.isWise', ';')} }
class Attic { * -> * Ghost ghosts; }
class Purse { lazy Coin lucky; }
class Fuse { * -> 0..1 Token token; life { Lit { after(1 + (token?.rank ?? 0)) -> Lit; } } }
class Bell { * -> 0..1 Coin coin; state { On { ring by $sender [coin?.face == 1] / {}; } } }
class Seer { Boolean isWise = false; }
`;

test.for([
  ['with', (condition, end = '') => `visible [${condition}]${end}`],
  ['without', () => ''],
])('in a model %s secrets, random steps give the same updates either way', async ([, secret]) => {
  const built = await build(model(secret), { typeCheck: false });
  const { Coin, Mirror, Token, Rack, Ghost, Attic, Purse, Fuse, Bell, Seer } = built;
  const clock = new SimulatedClock();
  const world = built.createWorld({ seed: 1, clock });
  const dice = new Dice(1);
  const any = (type) => dice.pick([...world.all(type)]) ?? world.create(type);
  const seer = world.create(Seer);
  const [quick, thorough] = [new Projection(world, seer), new Projection(world, seer)];
  const recorder = new StepRecorder(world, () => {});
  const changes = [
    () => world.create(dice.pick([Coin, Coin, Token, Ghost])),
    () => any(dice.pick([Coin, Token, Ghost])).delete(),
    () => (any(Coin).face = dice.below(2)),
    () => (any(Coin).next = any(Coin)),
    () => (any(Coin).pile = [any(Coin)]),
    () => (any(dice.pick([Mirror, Bell])).coin = any(Coin)),
    () => (any(Token).rank = dice.below(9)),
    () => (any(Rack).tokens = dice.some([...world.all(Token)], 3)),
    () => (any(Attic).ghosts = [any(Ghost)]),
    () => (any(Purse).lucky = any(Coin)),
    () => (any(Fuse).token = any(Token)),
    () => (seer.isWise = !seer.isWise),
  ];
  let updates = 0;
  for (let step = 0; step < 600; step++) {
    if (dice.percent(5)) world.undo();
    else if (dice.percent(6)) clock.increment(3000);
    else world.transact(dice.pick(changes));
    const { firings = [], touched = new Set() } = recorder.take() ?? {};
    const update = thorough.update(firings);
    expect(quick.update(firings, touched)).toEqual(update);
    expect(quick.aliases).toEqual(thorough.aliases);
    if (update) updates++;
  }
  expect(quick.view).toEqual(thorough.view);
  expect(updates).toBeGreaterThan(300);
});
