// Makes docs/diagnostics.md from the catalogue, by running each entry's example.

import { mkdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { catalogue, type DiagnosticCode } from '../../generator/diagnostics/catalogue.js';
import { ERRORS_WHEN_LENIENT, WHEN_LENIENT } from '../../generator/diagnostics/lenient.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { NOT_REFUSED, UMPLE_NUMBERS } from '../../generator/diagnostics/umple.js';
import { PASSED_ON } from '../../generator/syntax/leniency.js';
import type { Example, Examples } from './example.js';
import { classes } from './examples/classes.js';
import { code } from './examples/code.js';
import { doubts } from './examples/doubts.js';
import { files } from './examples/files.js';
import { formatting } from './examples/formatting.js';
import { lenient } from './examples/lenient.js';
import { machines } from './examples/machines.js';
import { syntax } from './examples/syntax.js';
import { traits } from './examples/traits.js';

export const PAGE = join(import.meta.dirname, '../../docs/diagnostics.md');

const SECTIONS: Readonly<Record<string, Examples>> = {
  Files: files,
  Syntax: syntax,
  'Classes and associations': classes,
  'State machines': machines,
  Traits: traits,
  Code: code,
  'Likely mistakes': doubts,
  'Models written for Java': lenient,
  Formatting: formatting,
};

export const examples: Examples = Object.fromEntries(
  Object.values(SECTIONS).flatMap((section) => Object.entries(section)),
);

const INTRODUCTION = `# Diagnostics

<!-- Generated from the catalogue by scripts/diagnostics/main.ts. Do not edit. -->

Each message has a code, such as \`[unknown-type]\`, under which it is listed here. An error stops the model from being generated, and a warning does not. In each example, \`-\` marks the mistake and \`+\` its fix.

One run reports every mistake, each once. Unreachable states and [likely mistakes](#likely-mistakes) are reported only when the model has no errors, since they are often an error's echo.`;

export function runExample(
  root: string,
  name: string,
  example: Example,
  isFixed: boolean,
): readonly Diagnostic[] {
  const folder = join(root, name, isFixed ? 'fixed' : 'wrong');
  mkdirSync(folder, { recursive: true });
  // The system's own words for a fault, and the folder, differ from machine to machine.
  const portable = (text: string): string =>
    text
      .replaceAll(folder + sep, '')
      .replace(/\bE[A-Z]{4,}: .*/, '…')
      .replace(/(?<=\w)\\(?=\w)/g, '/');
  return example.run(folder, isFixed).map((one) => ({ ...one, message: portable(one.message) }));
}

function pictureOf({ shown }: Example): string {
  if (typeof shown === 'string') return shown;
  const [before, after] = [shown.wrong.split('\n'), shown.right.split('\n')];
  const start = before.findIndex((line, index) => line !== after[index]);
  let kept = 0;
  while (
    kept < Math.min(before.length, after.length) - start &&
    before.at(-1 - kept) === after.at(-1 - kept)
  )
    kept++;
  const marked = (mark: string, all: string[], from: number, to?: number): string[] =>
    all.slice(from, to).map((line) => `${mark} ${line}`);
  return [
    '```diff',
    ...marked(' ', before, 0, start),
    ...marked('-', before, start, before.length - kept),
    ...marked('+', after, start, after.length - kept),
    ...marked(' ', before, before.length - kept),
    '```',
  ].join('\n');
}

function factsOf(name: DiagnosticCode, { shown }: Example): string {
  const numbers = UMPLE_NUMBERS[name];
  const onlyLenient = typeof shown !== 'string' && shown.lenient ? ', with `--lenient`' : '';
  return [
    `${catalogue[name].severity === 'error' ? 'An error' : 'A warning'}${onlyLenient}.`,
    WHEN_LENIENT[name] && 'With `--lenient`, a warning unless Umple refuses it too.',
    ERRORS_WHEN_LENIENT.has(name) && 'With `--lenient`, an error, as in Umple.',
    (PASSED_ON as ReadonlySet<string>).has(name) && 'With `--lenient`, a warning within a class.',
    numbers && `Umple’s ${numbers.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const UNTOLD = `Some of Umple’s warnings have no counterpart. Namespaces, tracing, requirements and strictness change nothing here (30, 31, 42, 301, 302, 401 to 406, 1002, 1003). A singleton’s attributes are lazy (1), keys merge (7), \`create\` can set an initialised member of a key (45), a method in several states takes its first visibility (82), \`constant\` means \`const\` (901), a method may replace an accessor (1009), and an injection into an accessor ignores its parameters (1013). A role may repeat its class’s name (89), and a constant may start with a small letter (161).`;

/** `diagnosticOf` gives what an entry's mistake is answered with. */
export function page(diagnosticOf: (name: DiagnosticCode, example: Example) => Diagnostic): string {
  const sections = Object.entries(SECTIONS).flatMap(([title, section]) => [
    `## ${title}`,
    ...(Object.entries(section) as [DiagnosticCode, Example][]).flatMap(([name, example]) => {
      const entry = [`### ${name}`, factsOf(name, example), pictureOf(example)];
      if (example.isSlow) return entry;
      const { message, suggestion } = diagnosticOf(name, example);
      return [...entry, `> ${message} ${suggestion}`];
    }),
  ]);
  const exceptions = [
    '| Umple’s error | Why a model can be accepted, even with `--lenient` |',
    '| --- | --- |',
    ...NOT_REFUSED.toSorted((a, b) => a.numbers[0]! - b.numbers[0]!).map(
      ({ numbers, reason }) => `| ${numbers.join(', ')} | ${reason} |`,
    ),
  ].join('\n');
  return `${[INTRODUCTION, ...sections, '## What only Umple reports', exceptions, UNTOLD].join('\n\n')}\n`;
}
