// Renames what the model declares. References can miss a name that is made from it, such as a default
// role name, so the renamed model is checked first, and a rename that would harm it is refused.

import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { accessorsOfMember } from '../accessors.js';
import { Cache } from '../cache.js';
import { analyse, withFiles } from '../compile.js';
import { Report, type Diagnostic } from '../diagnostics/report.js';
import type { Disk } from '../disk.js';
import { isIdentifier } from '../emit/identifiers.js';
import { singular } from '../english.js';
import type { Source, Span } from '../source.js';
import { typeCheck } from '../typecheck.js';
import { mentionsAt, mentionsOf, placeOf, subjectsOf } from './names/index.js';
import { nameOf, type Mention, type Subject } from './names/subjects.js';
import type { Cursor } from './navigation.js';
import { Reading, type Setting } from './reading.js';

export interface Edit {
  readonly span: Span;
  readonly text: string;
}

function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

/** The name at the cursor, what it stands for, and all its mentions. */
export function renamable(
  { reading, source, offset }: Cursor,
  isShared: (path: string) => boolean,
): { span: Span; subject: Subject; mentions: Mention[] } {
  const here = mentionsAt(reading, source, offset);
  const subjects = subjectsOf(here);
  const [subject] = subjects;
  if (!subject || subject.kind === 'file' || here[0]!.text !== nameOf(subject)) {
    refuse('Only a name that the model declares can be renamed.');
  }
  const mentions = mentionsOf(reading, subjects);
  if (!mentions.some(({ role }) => role === 'declaration')) {
    refuse(`\`${nameOf(subject)}\` is a default name. Write it in its association first.`);
  }
  const shared = [...new Set(mentions.map(({ span }) => span.source.path))].find(isShared);
  if (shared) refuse(`\`${nameOf(subject)}\` is in ${shared}, which other models may use.`);
  return { span: here[0]!.span, subject, mentions };
}

/** `addBook` follows `books`. */
function spellingsFor(subject: Subject, name: string): Map<string, string> {
  const spellings = new Map([[nameOf(subject), name]]);
  if (subject.kind !== 'member') return spellings;
  const { of } = subject;
  const after = accessorsOfMember(
    of.kind === 'end' ? { ...of, name, singular: singular(name) } : { ...of, name },
  );
  const before = accessorsOfMember(of);
  for (const accessor of before) {
    const rank = before.filter(({ kind }) => kind === accessor.kind).indexOf(accessor);
    const renamed = after.filter(({ kind }) => kind === accessor.kind)[rank];
    if (renamed) spellings.set(accessor.name, renamed.name);
  }
  return spellings;
}

function editFor({ reading }: Cursor, mention: Mention, name: string): Edit {
  const { span, text, role } = mention;
  if (role === 'shorthand') return { span, text: `${name}: ${text}` };
  const hasKey = mentionsAt(reading, span.source, span.start).some(
    (one) => one.role === 'shorthand',
  );
  return { span, text: hasKey ? `${text}: ${name}` : name };
}

function applied(disk: Disk, edits: readonly Edit[]): Disk {
  const texts = new Map<Source['path'], string>();
  for (const { span, text } of edits.toSorted((a, b) => b.span.start - a.span.start)) {
    const whole = texts.get(span.source.path) ?? span.source.text;
    texts.set(span.source.path, whole.slice(0, span.start) + text + whole.slice(span.end));
  }
  return disk.with(texts);
}

function firstError(
  { path, lib, lenient, folder, parsed }: Setting,
  disk: Disk,
): Diagnostic | undefined {
  const [report, cache] = [new Report(lenient), new Cache()];
  typeCheck([withFiles(analyse(path, lib, report, cache, disk), folder, cache)], parsed);
  return report.diagnostics.find(({ severity }) => severity === 'error');
}

/** How many mentions the renamed thing has. More or fewer, and some name now means another thing. */
function countAfter(setting: Setting, disk: Disk, edits: readonly Edit[], declared: Span): number {
  const reading = new Reading(setting, disk);
  const growth = edits
    .filter(({ span }) => span.source.path === declared.source.path && span.start < declared.start)
    .reduce((sum, { span, text }) => sum + text.length - (span.end - span.start), 0);
  const there = mentionsAt(reading, declared.source, declared.start + growth);
  return mentionsOf(reading, subjectsOf(there)).length;
}

export function renameAt(
  cursor: Cursor,
  name: string,
  isShared: (path: string) => boolean,
): Edit[] {
  const { setting, disk } = cursor.reading;
  const { subject, mentions } = renamable(cursor, isShared);
  if (!isIdentifier(name)) refuse(`\`${name}\` is not a name.`);
  const known = firstError(setting, disk);
  if (known) refuse(`Mend the model's errors first, or a use could be missed: ${known.message}`);

  const spellings = spellingsFor(subject, name);
  const byPlace = new Map<string, Edit>();
  for (const mention of mentions) {
    const edit = editFor(cursor, mention, spellings.get(mention.text) ?? mention.text);
    // In `{ title }`, the key and the value may both be it.
    byPlace.set(placeOf(mention), byPlace.has(placeOf(mention)) ? { ...edit, text: name } : edit);
  }
  const edits = [...byPlace.values()];
  const renamed = applied(disk, edits);
  const caused = firstError(setting, renamed);
  if (caused) refuse(`That would break the model: ${caused.message}`);
  const declared = mentions.find(({ role }) => role === 'declaration')!.span;
  if (countAfter(setting, renamed, edits, declared) !== mentions.length) {
    refuse(`\`${name}\` already means something else where it would stand.`);
  }
  return edits;
}
