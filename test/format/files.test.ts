import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'ruleloom/generator';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runFmt } from '../../cli/fmt.js';
import { FILES } from '../../cli/init/template.js';
import { formatBytes } from '../../generator/format/files.js';
import { folderWith } from '../support/models.js';

const MESSY = 'class Café\n{\n\tname="€" ; // naïve\n}';
const TIDY = 'class Café {\n  name = "€"; // naïve\n}\n';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) => Buffer.from(text.replace('€', '\x80'), 'latin1');

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16', (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16 without a mark', (text) => utf16(text).swap16()],
  ['Windows-1252', windows1252],
  [
    'UTF-8 with a line of Windows-1252',
    (text) => Buffer.concat([windows1252('// é\n'), Buffer.from(text)]),
  ],
  ['accents as characters of their own', (text) => Buffer.from(text.normalize('NFD'))],
])('a file keeps %s', (_, saved) => {
  expect(formatBytes('/a.ump', saved(MESSY), {})).toEqual({
    ok: true,
    bytes: saved(TIDY),
    isChanged: true,
  });
  expect(formatBytes('/a.ump', saved(TIDY), {})).toMatchObject({ isChanged: false });
});

test('bytes that are no text are not lost', () => {
  expect(formatBytes('/a.ump', utf16(`${MESSY} // \uD800`), {})).toMatchObject({
    diagnostics: [{ code: 'damaged-encoding' }],
  });
});

test('the model that init writes is formatted', () => {
  const bytes = Buffer.from(FILES['models/library/library.ump']);
  expect(formatBytes('/a.ump', bytes, {})).toMatchObject({ isChanged: false });
});

test('a scaffold is formatted, however its Java was spaced', () => {
  const java = 'class A { void run( String [ ] all ,int n ) {\n\tnew Thread(this).start();\n} }';
  const folder = folderWith({ 'a.ump': java });
  const [{ scaffold }] = generate({ models: [join(folder, 'a.ump')], out: folder, scaffold: true });
  const bytes = readFileSync(scaffold.file);
  expect(String(bytes)).toContain('void run(String[] all, int n) TypeScript {');
  expect(formatBytes(scaffold.file, bytes, {})).toMatchObject({ isChanged: false });
});

function fmt(paths, flags = {}) {
  const printed = [];
  for (const stream of ['log', 'error']) {
    const spy = vi.spyOn(console, stream).mockImplementation((line) => printed.push(line));
    onTestFinished(() => spy.mockRestore());
  }
  return { status: runFmt(paths, flags), printed: printed.join('\n') };
}

test('--check names the files that would change, and fails until they have', () => {
  const folder = folderWith({ 'a.ump': TIDY, 'parts/b.ump': MESSY, 'notes.txt': MESSY });
  const { status, printed } = fmt([folder], { check: true });
  expect(status).toBe(1);
  expect(printed).toMatch(/b\.ump: not formatted\n1 file to format, 1 file formatted already$/);
  expect(readFileSync(join(folder, 'parts/b.ump'), 'utf8')).toBe(MESSY);

  const { ino } = statSync(join(folder, 'a.ump'));
  expect(fmt([folder]).status).toBe(0);
  expect(readFileSync(join(folder, 'parts/b.ump'), 'utf8')).toBe(TIDY);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe(MESSY);
  expect(statSync(join(folder, 'a.ump')).ino).toBe(ino);
  expect(fmt([folder], { check: true }).status).toBe(0);
});

test('a file that does not parse is left, a missing one is named, and the rest are formatted', () => {
  const broken = 'class  A {\n name\n';
  const folder = folderWith({ 'a.ump': broken, 'b.ump': MESSY });
  const { status, printed } = fmt([folder, join(folder, 'c.ump')]);
  expect(status).toBe(1);
  expect(printed).toMatch(/c\.ump: error \[missing-model\][^]*a\.ump:1:10: error \[unclosed\]/);
  expect(readFileSync(join(folder, 'a.ump'), 'utf8')).toBe(broken);
  expect(readFileSync(join(folder, 'b.ump'), 'utf8')).toBe(TIDY);
});

test('a link stays a link, and a file keeps its permissions', () => {
  const folder = folderWith({ 'real.txt': MESSY });
  chmodSync(join(folder, 'real.txt'), 0o660);
  symlinkSync('real.txt', join(folder, 'a.ump'));
  expect(fmt([folder]).status).toBe(0);
  expect(lstatSync(join(folder, 'a.ump')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'real.txt'), 'utf8')).toBe(TIDY);
  expect(statSync(join(folder, 'real.txt')).mode & 0o777).toBe(0o660);
  expect(readdirSync(folder)).toEqual(['a.ump', 'real.txt']);
});

test('- formats standard input to standard output', () => {
  const main = join(import.meta.dirname, '../../cli/main.ts');
  const args = ['--import=tsx', '--conditions=ruleloom-source', main, 'fmt', '-'];
  expect(spawnSync(process.execPath, args, { input: MESSY, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: TIDY,
    stderr: '',
  });
});
