// Steps of many walking workers. `makeField(places, obstacles)` gives `walk(point)`, which sends
// them all; `step()`; and `workers()`, with each one's position and task.

import { seeded } from '../chance.js';

/** Each worker looks at all twelve in each step. They stand in a column, left of the workers. */
const OBSTACLES = Array.from({ length: 12 }, (_, n) => ({ x: -2, y: n, width: 1, height: 0.5 }));

export function walking(makeField, { workers }) {
  const draw = seeded();
  const places = Array.from({ length: workers }, () => ({ x: draw(300) / 100, y: draw(6) }));
  const field = makeField(places, OBSTACLES);
  function run(count) {
    for (let index = 0; index < count; index++) field.step();
  }
  return {
    /** Some arrive, some get stuck, and some are still on their way. Then all walk on for good. */
    result() {
      const ends = [1, -3].map((x) => (field.walk({ x, y: 2 }), run(200), field.workers()));
      field.walk({ x: 1e7, y: 2 });
      return ends;
    },
    run,
  };
}
