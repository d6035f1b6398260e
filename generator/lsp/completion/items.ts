// The entries of a list of completions.

import { CompletionItemKind, MarkupKind, type CompletionItem } from 'vscode-languageserver';
import type { Member, State } from '../../model.js';
import { nameOf, type Subject } from '../names/subjects.js';
import { shownName, type Reading } from '../reading.js';
import { signatureFor } from '../signatures.js';

const KINDS: Record<Exclude<Subject['kind'], 'member'> | Member['kind'], CompletionItemKind> = {
  type: CompletionItemKind.Class,
  enum: CompletionItemKind.Enum,
  value: CompletionItemKind.EnumMember,
  state: CompletionItemKind.EnumMember,
  standalone: CompletionItemKind.Struct,
  parameter: CompletionItemKind.Variable,
  file: CompletionItemKind.File,
  attribute: CompletionItemKind.Property,
  constant: CompletionItemKind.Constant,
  derived: CompletionItemKind.Property,
  end: CompletionItemKind.Field,
  method: CompletionItemKind.Method,
  machine: CompletionItemKind.Struct,
  event: CompletionItemKind.Event,
};

export function documented(item: CompletionItem, doc: string | null): CompletionItem {
  return doc ? { ...item, documentation: { kind: MarkupKind.Markdown, value: doc } } : item;
}

export function itemFor(subject: Subject, label = nameOf(subject)): CompletionItem {
  const { declaration, doc } = signatureFor(subject);
  const kind = KINDS[subject.kind === 'member' ? subject.of.kind : subject.kind];
  return documented({ label, kind, detail: declaration }, doc);
}

export function memberItems(members: readonly Member[]): CompletionItem[] {
  return members.map((of) => itemFor({ kind: 'member', of }));
}

export function stateItems(states: readonly State[]): CompletionItem[] {
  return states
    .filter(({ parent, isImplied }) => parent && !isImplied)
    .map((of) => itemFor({ kind: 'state', of }));
}

/** Classes, interfaces and externals, and if asked traits. */
export function classItems({ declarations }: Reading, withTraits = false): CompletionItem[] {
  return [...declarations.classes]
    .filter(([name, { form }]) => shownName({ name }) === name && (withTraits || form !== 'trait'))
    .map(([, of]) => itemFor({ kind: 'type', of }));
}

export function enumItems({ model }: Reading): CompletionItem[] {
  return model.enums.map((of) => itemFor({ kind: 'enum', of }));
}

export function wordItems<Word extends string>(
  words: Readonly<Record<Word, string>>,
  kind: CompletionItemKind,
  wanted: readonly Word[] = Object.keys(words) as Word[],
): CompletionItem[] {
  return wanted.map((label) => documented({ label, kind }, words[label]));
}
