import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'ruleloom/generator';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../support/models.js';
import { codesOf, loadLenient, modelOf, scaffold } from './models.js';

const KILN = `class Kiln {
  Integer heat = Probe.start();
  String[] log;
  const Integer TOP = Probe.top();
  Integer room = { Probe.room(this) }
  [Probe.safe(heat)]
  before setHeat { Probe.veto(aHeat); }
  static String maker(int year) { return null; Probe.maker(); }
  int share(int parts) { [pre: Probe.some(parts)] return Probe.share(); }
  sm {
    Cold { fire(int to) [Probe.allows(to)] / { Probe.fire("}"); /* it's { */ } -> Hot; }
    Hot { entry [Probe.logs()] / { Probe.log(); } }
  }
}`;

const TYPESCRIPT = {
  start: 'return 20;',
  top: 'return 900;',
  room: 'return TOP - heat;',
  safe: 'return heat <= TOP;',
  veto: 'if (aHeat < 0) return false;',
  maker: 'return year > 0 ? "Bo" : null;',
  some: 'return parts > 0;',
  share: 'return heat / parts;',
  allows: 'return to > heat;',
  fire: 'heat = to;',
  logs: 'return heat > 100;',
  log: 'addLog("hot");',
};

function filledIn(text) {
  return text.replace(/Probe\.(\w+)[^]*?(throw .*)/g, (all, name, line) =>
    all.replace(line, TYPESCRIPT[name]),
  );
}

test('every kind of body gets a place, and runs once it is written', async () => {
  const model = modelOf(KILN);
  const first = scaffold(model);
  const { file, added } = first.scaffold;
  expect(added).toBe(12);
  expect(codesOf(first)).toEqual(Array(12).fill('unwritten-body'));
  expect(readFileSync(model, 'utf8')).toBe(KILN);

  const written = filledIn(readFileSync(file, 'utf8'));
  writeFileSync(file, written);
  const { world, Kiln, diagnostics } = await loadLenient(model);
  expect(diagnostics).toEqual([]);
  const kiln = world.create(Kiln, {});
  const isRefused = (change) => !world.transact(change).ok;
  expect(isRefused(() => kiln.fire(10))).toBe(true);
  kiln.fire(600);
  expect([kiln.room, kiln.log, kiln.share(3), Kiln.maker(1)]).toEqual([300, ['hot'], 200, 'Bo']);
  const changes = [() => (kiln.heat = -1), () => (kiln.heat = 901), () => kiln.share(0)];
  expect(changes.map(isRefused)).toEqual([true, true, true]);

  writeFileSync(model, KILN.replace('Probe.allows(to)', ' Probe . allows( to )'));
  expect(scaffold(model).scaffold.added).toBe(0);

  writeFileSync(model, KILN.replace('Probe.allows(to)', 'Probe.allows(to + 1)'));
  expect(codesOf(scaffold(model))).toEqual(['unused-stand-in', 'unwritten-body']);
  expect(readFileSync(file, 'utf8').startsWith(written)).toBe(true);
});

test("a folder's mixin is read after its other files", () => {
  const folder = folderWith({
    'shop/shop.ump': 'class Shop { static class Till { int sum() { return Bank.sum(); } } }',
  });
  const result = scaffold(join(folder, 'shop'));
  expect(result.scaffold).toEqual({ file: join(folder, 'shop/shop.ts.ump'), added: 1 });
  expect(readFileSync(join(result.folder, 'entities/Shop.ts'), 'utf8')).toContain('get Till()');
});

test('the manual takes a model from Java to running TypeScript', async () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/java.md'), 'utf8');
  const block = (name) => new RegExp(`^// ${name}\\n([^]*?)^\`\`\``, 'm').exec(page)[1];
  const folder = folderWith({ 'hostel.ump': block('hostel.ump'), 'main.ts': block('main.ts') });
  const options = { models: [join(folder, 'hostel.ump')], out: join(folder, 'generated') };

  const listed = generate({ ...options, lenient: true })[0].diagnostics.filter(
    ({ code }) => code === 'java-body',
  );
  expect(page).toContain(
    `\`\`\`text\n${listed.map(({ message }) => `${message}\n`).join('')}\`\`\``,
  );
  expect(page).toContain(`hostel.ump:${listed[1].line}`);

  const { file } = generate({ ...options, scaffold: true })[0].scaffold;
  const headings = (text) => text.match(/^.* TypeScript \{$/gm).sort();
  expect(headings(block('hostel.ts.ump'))).toEqual(headings(readFileSync(file, 'utf8')));
  writeFileSync(file, block('hostel.ts.ump'));
  expect(codesOf(generate({ ...options, lenient: true })[0])).toEqual(['unknown-type']);

  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  await import(join(folder, 'main.ts'));
  const printed = log.mock.calls.flat().join(' ');
  log.mockRestore();
  expect(page).toContain(`It prints \`${printed}\``);
});
