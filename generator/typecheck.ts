// Type-checks the code that models would generate, all in one program, and reports each error at
// its place in the model.

import { join } from 'node:path';
import { ts } from 'ts-morph';
import type { Compilation } from './compile.js';
import type { GeneratedFile } from './emit/module.js';
import { wholeFile } from './load.js';
import { Memo } from './memo.js';
import { importedFiles, programOf, slashed } from './program.js';
import type { Span } from './source.js';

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
const ADVICE_ON_DEADLINE =
  "`at` takes an Instant. For a Date, write `at(endOfDay(date))` and `import { endOfDay } from 'ruleloom/runtime';`.";
const ADVICE_ON_NULL =
  'Use `Optional<T>` for a value that may be null, and `?? null` for one that may be undefined.';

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

/** Whether `span` stands in the brackets of an `at(…)`, on the line that opens them. */
function isInDeadline({ source: { text }, start }: Span): boolean {
  return /(?<![\w$.])at\s*\([^()]*$/.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
}

function faultOf(span: Span, diagnostic: ts.Diagnostic): TypeFault {
  const [problem = ''] = ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n').split('\n');
  const isAboutNull = diagnostic.code === 2322 && /\b(null|undefined)\b/.test(problem);
  const [sentence, guess] = problem.split(/ (?=Did you mean)/);
  const isDateForInstant = problem.startsWith("Type 'string") && isInDeadline(span);
  const advice =
    (isDateForInstant ? ADVICE_ON_DEADLINE : null) ??
    ADVICE_BY_TOPIC.find(([topic]) => topic.test(problem))?.[1] ??
    guess ??
    ADVICE.get(diagnostic.code) ??
    (isAboutNull ? ADVICE_ON_NULL : null);
  return { span, problem: sentence!, advice };
}

/** Work that pauses after each file, where its caller may do something else, or drop it. */
type Steps<Result> = Generator<void, Result, void>;

type Faults = Map<Compilation, TypeFault[]>;
type Filter = (compilation: Compilation, file: GeneratedFile) => boolean;

/** The errors in those files that are wanted, and in the files that the models import. */
function* typeFaultsIn(
  all: readonly Compilation[],
  parsed: Memo<ts.SourceFile>,
  isWanted: Filter,
): Steps<Faults> {
  const found: Faults = new Map();
  const compilations = all.filter(({ files }) => files !== null);
  if (compilations.length === 0) return found;
  const program = programOf(compilations, parsed);
  const errorsIn = (path: string): readonly ts.Diagnostic[] => {
    const file = program.getSourceFile(slashed(path));
    return file
      ? [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
      : [];
  };

  for (const compilation of compilations) {
    const { folder, files, sources } = compilation;
    const faults: TypeFault[] = [];
    for (const file of files!.filter((one) => isWanted(compilation, one))) {
      yield;
      for (const error of errorsIn(join(folder, file.path))) {
        faults.push(faultOf(spanIn(file, error.start ?? 0) ?? wholeFile(sources[0]!), error));
      }
    }
    for (const path of new Set(importedFiles(compilation))) {
      for (const error of errorsIn(path)) {
        const { start = 0, length = 1, file } = error;
        const source = { path, text: file!.text };
        faults.push(faultOf({ source, start, end: start + length }, error));
      }
    }
    found.set(compilation, faults);
  }
  return found;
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
function* settled(
  all: readonly Compilation[],
  parsed: Memo<ts.SourceFile>,
  isWanted: Filter,
): Steps<Faults> {
  const found = yield* typeFaultsIn(all, parsed, isWanted);
  const changed = [...found].flatMap(([one, faults]) => (blame(one, faults) ? one : []));
  if (changed.length === 0) return found;
  return new Map([...found, ...(yield* settled(changed, parsed, isWanted))]);
}

function finish(steps: Steps<unknown>): void {
  while (!steps.next().done);
}

export function* typeCheckInSteps(
  all: readonly Compilation[],
  parsed: Memo<ts.SourceFile>,
): Steps<void> {
  for (const [{ report }, faults] of yield* settled(all, parsed, () => true)) {
    for (const { span, ...details } of faults) report.add('type-error', span, details);
  }
}

/** `parsed` carries the files that have not changed, such as the libraries, to the next check. */
export function typeCheck(all: readonly Compilation[], parsed = new Memo<ts.SourceFile>()): void {
  finish(typeCheckInSteps(all, parsed));
}

/** Checks only the bodies that were written for Java, so that their models' files are final. */
export function settleBodies(
  all: readonly Compilation[],
  parsed = new Memo<ts.SourceFile>(),
): void {
  const unsettled = all.filter(({ bodies }) => bodies && bodies.running.size > 0);
  const hasBody: Filter = ({ bodies }, { marks }) =>
    marks.some(({ span }) => bodies!.at(span).length > 0);
  finish(settled(unsettled, parsed, hasBody));
}
