// A file's declarations, nested as they are written.

import { SymbolKind, type DocumentSymbol, type Range } from 'vscode-languageserver';
import { textOf, type Span } from '../source.js';
import type * as syntax from '../syntax/tree.js';
import { partsOf, type Item } from './tree.js';

interface Entry {
  readonly kind: SymbolKind;
  readonly name: Span;
  readonly detail?: string;
}

const FORMS: Record<syntax.ClassDeclaration['form'], SymbolKind> = {
  class: SymbolKind.Class,
  associationClass: SymbolKind.Class,
  external: SymbolKind.Class,
  interface: SymbolKind.Interface,
  trait: SymbolKind.Interface,
};

function oneLine(span: Span): string {
  return textOf(span).replace(/\s+/g, ' ').trim();
}

function listOf(parameters: readonly syntax.Parameter[]): string {
  const written = parameters.map(
    ({ type, name }) => `${type ? `${oneLine(type)} ` : ''}${name.text}`,
  );
  return `(${written.join(', ')})`;
}

function ofTransition(transition: syntax.TransitionDeclaration): Entry {
  const { trigger, target } = transition;
  const kind = SymbolKind.Event;
  const arrow = target ? `-> ${target.text}` : '';
  if (trigger.kind === 'auto') return { kind, name: target ?? transition, detail: 'automatic' };
  if (trigger.kind !== 'event') return { kind, name: trigger, detail: arrow };
  const parameters = trigger.parameters.length > 0 ? listOf(trigger.parameters) : '';
  return { kind, name: trigger.name, detail: `${parameters} ${arrow}`.trim() };
}

function ofEnd({ role, type, multiplicity }: syntax.EndSyntax): Entry {
  const detail = `${oneLine(multiplicity)} ${type?.text ?? ''}`.trim();
  return { kind: SymbolKind.Field, name: role ?? type ?? multiplicity, detail };
}

function entryOf(item: Item): Entry | null {
  switch (item.kind) {
    case 'class':
      return { kind: FORMS[item.form], name: item.name, detail: item.form };
    case 'enum':
      return { kind: SymbolKind.Enum, name: item.name };
    case 'attribute': {
      const kind = item.modifiers.includes('const') ? SymbolKind.Constant : SymbolKind.Property;
      return { kind, name: item.name, detail: item.type?.name.text ? oneLine(item.type) : '' };
    }
    case 'association':
      return ofEnd(item.right);
    case 'participant':
      return ofEnd(item.participant);
    case 'method':
      return { kind: SymbolKind.Method, name: item.name, detail: listOf(item.parameters) };
    case 'invariant':
      return {
        kind: SymbolKind.Boolean,
        name: item.name ?? item.condition.code,
        detail: 'invariant',
      };
    case 'machine':
      return { kind: SymbolKind.Struct, name: item.name, detail: 'state machine' };
    case 'state':
      return { kind: SymbolKind.EnumMember, name: item.name, detail: item.ending ?? 'state' };
    case 'transition':
      return ofTransition(item);
    case 'refuse':
      return { kind: SymbolKind.Event, name: item.event, detail: 'refused' };
    case 'mixset':
      return { kind: SymbolKind.Namespace, name: item.name, detail: 'mixset' };
    default:
      return null;
  }
}

export function outlineOf(
  items: readonly Item[],
  rangeOf: (span: Span) => Range,
): DocumentSymbol[] {
  const symbolOf = (whole: Span, entry: Entry, children: DocumentSymbol[]): DocumentSymbol => ({
    ...entry,
    name: oneLine(entry.name) || '…',
    range: rangeOf(whole),
    selectionRange: rangeOf(entry.name),
    children,
  });
  return items.flatMap((item) => {
    const children =
      item.kind === 'enum'
        ? item.values.map((one) =>
            symbolOf(one, { kind: SymbolKind.EnumMember, name: one.name }, []),
          )
        : outlineOf(partsOf(item), rangeOf);
    const entry = entryOf(item);
    return entry ? symbolOf(item, entry, children) : children;
  });
}
