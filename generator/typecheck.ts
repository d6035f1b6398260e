// Type-checks the code that models would generate, all in one program, and reports each error at
// its place in the model.

import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { ts } from 'ts-morph';
import type { Compilation } from './compile.js';
import { compilerHost } from './compiler-host.js';
import type { GeneratedFile } from './emit/module.js';
import { wholeFile } from './load.js';
import { Memo } from './memo.js';
import { packageFolder, runsFromSource } from './package.js';
import { filesBehind } from './resolve/imports.js';
import type { Span } from './source.js';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  customConditions: runsFromSource ? ['ruleloom-source'] : [],
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
  allowImportingTsExtensions: true,
  allowJs: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
};

/** What generated code needs is found beside Ruleloom, so a model outside any project checks too. */
const OUR_PACKAGES = /^(ruleloom|xstate|zod)(\/|$)/;

const MAY_BE_NULL =
  'An empty end is null. Test for that, or write `?.`; or `!` where it cannot be.';
const ADVICE = new Map([
  ...[2531, 2532, 2533, 18047, 18048, 18049].map((code) => [code, MAY_BE_NULL] as const),
  [2540, 'It is immutable, derived or a machine. Change what it follows from, or send an event.'],
]);
const ADVICE_BY_TOPIC: readonly (readonly [RegExp, string])[] = [
  [
    /does not exist on type 'readonly /,
    'A list is read-only: use `addX`, `removeX`, `toSorted` or an assignment.',
  ],
  [
    /type '(number|string)' is not assignable to .*'Decimal'/i,
    "Make a Decimal with `Decimal.of('9.99')`.",
  ],
  [
    /type 'Entity( \| null)?'/i,
    '`$sender` has the type of the `by` of its transition. Elsewhere, test it with `instanceof`.',
  ],
];
const ADVICE_ON_NULL =
  'Use `Optional<T>` for a value that may be null, and `?? null` for one that may be undefined.';

function slashed(path: string): string {
  return path.replaceAll('\\', '/');
}

/** The place in the model that an offset of a generated file came from. */
export function spanIn({ marks, text }: GeneratedFile, offset: number): Span | undefined {
  const lineEnd = text.indexOf('\n', offset);
  const before = marks.findLast((mark) => mark.offset <= offset);
  const isSameLine = before && !text.slice(before.offset, offset).includes('\n');
  const after = marks.find((mark) => mark.offset > offset && mark.offset < lineEnd);
  return ((isSameLine ? before : after) ?? before ?? marks[0])?.span;
}

interface TypeFault {
  readonly span: Span;
  readonly problem: string;
  readonly advice: string | null;
}

function faultOf(span: Span, diagnostic: ts.Diagnostic): TypeFault {
  const [problem = ''] = ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n').split('\n');
  const isAboutNull = diagnostic.code === 2322 && /\b(null|undefined)\b/.test(problem);
  const [sentence, guess] = problem.split(/ (?=Did you mean)/);
  const advice =
    ADVICE_BY_TOPIC.find(([topic]) => topic.test(problem))?.[1] ??
    guess ??
    ADVICE.get(diagnostic.code) ??
    (isAboutNull ? ADVICE_ON_NULL : null);
  return { span, problem: sentence!, advice };
}

function importedFiles({ model }: Compilation): string[] {
  return [...model.imports.values()].flatMap(({ from, isFile }) =>
    isFile ? filesBehind(from) : [],
  );
}

function hostFor(
  compilations: readonly Compilation[],
  parsed: Memo<ts.SourceFile>,
): ts.CompilerHost {
  /** A model's helper files import its types from where it is generated, which may be anywhere. */
  const ownEntry = (name: string, importer: string): string | undefined => {
    if (!name.endsWith('index.js')) return undefined;
    const owner = compilations.find(
      (one) =>
        slashed(name).endsWith(`/${one.model.name}/index.js`) &&
        (importer.startsWith(slashed(one.model.folder)) ||
          importedFiles(one).map(slashed).includes(importer)),
    );
    return owner && slashed(join(owner.folder, 'index.ts'));
  };
  const host = compilerHost(
    new Map(
      compilations.flatMap(({ folder, files }) =>
        files!.map(({ path, text }) => [slashed(join(folder, path)), text] as const),
      ),
    ),
    parsed,
  );
  const cache = ts.createModuleResolutionCache(process.cwd(), (name) => name, OPTIONS);
  const from = (name: string, importer: string): ts.ResolvedModuleFull | undefined =>
    ts.resolveModuleName(name, importer, OPTIONS, host, cache).resolvedModule;
  const resolveOne = (name: string, importer: string): ts.ResolvedModuleFull | undefined => {
    if (OUR_PACKAGES.test(name)) return from(name, slashed(join(packageFolder, 'index.ts')));
    const entry = name.startsWith('.')
      ? ownEntry(resolve(dirname(importer), name), importer)
      : undefined;
    if (entry) return { resolvedFileName: entry, extension: ts.Extension.Ts };
    if (name.startsWith('.')) return from(name, importer);
    // A package that the model imports is installed near the model.
    const owner = compilations.find(({ folder }) => importer.startsWith(`${slashed(folder)}/`));
    return (
      from(name, importer) ?? (owner && from(name, slashed(join(owner.model.folder, 'index.ts'))))
    );
  };
  return {
    ...host,
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => ({ resolvedModule: resolveOne(text, importer) })),
  };
}

/** They take a while to read, so they are left out where nothing could need them. */
function mayUseNode({ imports, snippets }: Compilation['model']): boolean {
  return (
    imports.size > 0 || snippets.some(({ code }) => /\b(process|Buffer|global)\b/.test(code.text))
  );
}

/** The declarations of Node's own modules, if the model's project has them. */
function nodeTypesFor({ model }: Compilation): string[] {
  try {
    const manifest = createRequire(join(model.folder, 'index.js')).resolve(
      '@types/node/package.json',
    );
    return [join(dirname(manifest), 'index.d.ts')];
  } catch {
    return [];
  }
}

/** The errors in those files that are wanted, and in the files that the models import. */
function typeFaultsIn(
  all: readonly Compilation[],
  parsed: Memo<ts.SourceFile>,
  isWanted: (compilation: Compilation, file: GeneratedFile) => boolean,
): Map<Compilation, TypeFault[]> {
  const compilations = all.filter(({ files }) => files !== null);
  if (compilations.length === 0) return new Map();
  const roots = compilations.flatMap(({ folder, files }) =>
    files!.map(({ path }) => join(folder, path)),
  );
  const [nodeTypes] = compilations.filter(({ model }) => mayUseNode(model)).flatMap(nodeTypesFor);
  if (nodeTypes) roots.push(nodeTypes);
  const program = ts.createProgram(roots.map(slashed), OPTIONS, hostFor(compilations, parsed));
  parsed.sweep();
  const errorsIn = (path: string): readonly ts.Diagnostic[] => {
    const file = program.getSourceFile(slashed(path));
    return file
      ? [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
      : [];
  };

  const faultsOf = (compilation: Compilation): TypeFault[] => {
    const { folder, files, sources } = compilation;
    const own = files!
      .filter((file) => isWanted(compilation, file))
      .flatMap((file) =>
        errorsIn(join(folder, file.path)).map((error) =>
          faultOf(spanIn(file, error.start ?? 0) ?? wholeFile(sources[0]!), error),
        ),
      );
    const imported = [...new Set(importedFiles(compilation))].flatMap((path) =>
      errorsIn(path).map((error) => {
        const { start = 0, length = 1, file } = error;
        return faultOf({ source: { path, text: file!.text }, start, end: start + length }, error);
      }),
    );
    return [...own, ...imported];
  };
  return new Map(compilations.map((compilation) => [compilation, faultsOf(compilation)]));
}

/** Whether any fault is of a body written for Java, which now throws instead. */
function blame({ bodies }: Compilation, faults: readonly TypeFault[]): boolean {
  const blamed = faults.flatMap(({ span, problem }) =>
    (bodies?.at(span) ?? []).map((snippet) => ({ snippet, problem })),
  );
  for (const { snippet, problem } of blamed) bodies!.giveUp(snippet, problem);
  return blamed.length > 0;
}

/**
 * Whether a body written for Java is valid TypeScript shows only in the code generated from it. So
 * that is generated again without the bodies that fail, until none does. Gives the faults that remain.
 */
function settled(
  all: readonly Compilation[],
  parsed: Memo<ts.SourceFile>,
  isWanted: (compilation: Compilation, file: GeneratedFile) => boolean,
): Map<Compilation, TypeFault[]> {
  const found = typeFaultsIn(all, parsed, isWanted);
  const changed = [...found].flatMap(([one, faults]) => (blame(one, faults) ? one : []));
  for (const compilation of changed) compilation.emitAgain();
  return changed.length === 0 ? found : new Map([...found, ...settled(changed, parsed, isWanted)]);
}

/** `parsed` carries the files that have not changed, such as the libraries, to the next check. */
export function typeCheck(all: readonly Compilation[], parsed = new Memo<ts.SourceFile>()): void {
  for (const [{ report }, faults] of settled(all, parsed, () => true)) {
    for (const { span, ...details } of faults) report.add('type-error', span, details);
  }
}

/** Checks only the bodies that were written for Java, so that their models' files are final. */
export function settleBodies(
  all: readonly Compilation[],
  parsed = new Memo<ts.SourceFile>(),
): void {
  settled(
    all.filter(({ bodies }) => bodies && bodies.running.size > 0),
    parsed,
    ({ bodies }, { marks }) => marks.some(({ span }) => bodies!.at(span).length > 0),
  );
}
