// Leaves each declaration in one report. The others say where it stands.
//
// Declarations count as one only while their texts are equal, so no change can go unreported.

import type { Report } from './extract.js';

interface Declaration {
  readonly name: string;
  readonly isExported: boolean;
  /** Without `export`. */
  readonly text: string;
}

interface Contents extends Report {
  readonly imports: readonly string[];
  readonly declarations: readonly Declaration[];
}

/** API Extractor's remarks on what is public and what has no comment. */
const REMARK = /^ *\/\/ (@public|\(undocumented\)|@public \(undocumented\)|\(No @packageDoc.*)\n/gm;
const NAME = /^(?:abstract )?(?:class|const|enum|function|interface|let|namespace|type) ([\w$]+)/m;

function contentsOf(report: Report): Contents {
  const code = /^```ts\n([^]*)^```/m.exec(report.text)![1]!;
  // It numbers a name that is taken, and which is taken differs from entry to entry.
  const plain = code.replace(/(?<=[a-z])_\d+\b/g, '').replace(/\b(\w+) as \1\b/g, '$1');
  const imports = plain.match(/^import .*/gm) ?? [];
  const renamed = [...plain.matchAll(/^export \{ (\w+) \}$/gm)].map(([, name]) => name);
  const declarations = plain
    .replace(/^(import .*|export \{ \w+ \})\n/gm, '')
    .replace(REMARK, '')
    .split(/\n\n+(?=\S)/)
    .map((block) => block.trim())
    .filter((block) => block !== '')
    .map((block) => {
      const text = block.replace(/^export (?![{*])/m, '');
      const name = NAME.exec(text)?.[1] ?? text;
      return { name, isExported: text !== block || renamed.includes(name), text };
    });
  return { ...report, imports, declarations };
}

/** Two games' types may be alike by chance, so a game lends only to its own entries. */
function mayLend(lender: Report, borrower: Report): boolean {
  const game = /^ruleloom\/games\/[^/]+/.exec(lender.name)?.[0];
  return !game || `${borrower.name}/`.startsWith(`${game}/`);
}

/** The first entry that exports a declaration, or else the first that mentions it. */
function homeOf({ text }: Declaration, lenders: readonly Contents[]): Contents {
  const copyIn = (lender: Contents): Declaration | undefined =>
    lender.declarations.find((one) => one.text === text);
  return lenders.find((lender) => copyIn(lender)?.isExported) ?? lenders.find(copyIn)!;
}

function isUsed(line: string, code: string): boolean {
  const name = /([\w$]+)(?: \})? from /.exec(line)?.[1];
  return !name || code.split(/[^\w$]+/).includes(name);
}

function textOf(contents: Contents, all: readonly Contents[]): string {
  const lenders = all.filter((one) => mayLend(one, contents));
  const homes = contents.declarations.map((one) => homeOf(one, lenders));
  const from = (home: Contents): Declaration[] =>
    contents.declarations.filter((_, index) => homes[index] === home);
  const code = (isExported: boolean): string[] =>
    from(contents)
      .filter((one) => one.isExported === isExported)
      .map(({ text }) => (isExported ? text.replace(/^(?!\/\/)/m, 'export ') : text));
  const others = all.filter((home) => home !== contents);
  const link = ({ name, fileName }: Report): string => `[${name}](${fileName})`;
  const reexports = others.flatMap((home) => {
    const names = from(home).flatMap(({ name, isExported }) => (isExported ? name : []));
    return names.length > 0 ? `As in ${link(home)}: ${[...new Set(names)].join(', ')}` : [];
  });
  const mentioned = others.filter((home) => from(home).some(({ isExported }) => !isExported));
  const borrowed = mentioned.length > 0 ? [`Some stand in ${mentioned.map(link).join(', ')}.`] : [];
  const section = (title: string, prose: string[], blocks: string[]): string[] => {
    const fenced = blocks.length > 0 ? [`\`\`\`ts\n${blocks.join('\n\n')}\n\`\`\``] : [];
    return prose.length + blocks.length > 0 ? [`## ${title}`, ...prose, ...fenced] : [];
  };
  const own = [...code(true), ...code(false)].join('\n');
  const imports = contents.imports.filter((line) => isUsed(line, own)).join('\n');
  const parts = [
    `# ${contents.name}`,
    '`npm run update:api` writes this file.',
    ...section('Exports', reexports, code(true)),
    ...section('Types that it only mentions', borrowed, code(false)),
    ...section('Imports', [], imports ? [imports] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

export function condensed(reports: readonly Report[]): Report[] {
  const all = reports.map(contentsOf);
  return all.map((contents) => {
    const { name, fileName } = contents;
    return { name, fileName, text: textOf(contents, all) };
  });
}
