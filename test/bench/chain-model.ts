// A model of any size. Each class has three attributes and a link to the one before, and every
// fifth has a machine of three states with one guard.

export function chainClass(index, extra = '') {
  const link = index > 0 ? `  * -- 0..1 C${index - 1} previous;\n` : '';
  const machine = `  status {
    Idle { start [count > 0] -> Running; }
    Running { finish -> Done; }
    Done {}
  }\n`;
  const attributes = '  name;\n  Integer count;\n  Boolean open;\n';
  return `class C${index} {\n${attributes}${extra}${link}${index % 5 === 0 ? machine : ''}}\n`;
}

/** `extras` has more members, by the index of their class. */
export function chainModel(size, extras = {}) {
  return Array.from({ length: size }, (_, index) => chainClass(index, extras[index])).join('\n');
}
