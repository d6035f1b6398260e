// Events on an oven's machine. `makeOven()` gives `press()`, `tick()` and `state()`.

export function events(makeOven) {
  const oven = makeOven();
  oven.press();
  function run(count) {
    for (let index = 0; index < count; index++) oven.tick();
  }
  return {
    result: () => Array.from({ length: 50 }, (_, count) => (run(count), oven.state())),
    run,
  };
}
