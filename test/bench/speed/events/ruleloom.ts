// The oven in Ruleloom. Each event is a step of its own.

import { createWorld, Oven } from '#generated/oven';

export function makeOven() {
  const oven = createWorld().create(Oven);
  return {
    press: () => oven.press(),
    tick: () => oven.tick(),
    state: () => [oven.status, oven.heat, oven.batches],
  };
}
