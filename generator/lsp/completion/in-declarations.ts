// What can stand at a place outside code. It goes by the blocks around the place, and by the text
// of the declaration so far, which need not parse.

import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver';
import { accessorsOf } from '../../accessors.js';
import { allMembers, findMember } from '../../hierarchy.js';
import type { Class, State } from '../../model.js';
import { statesNamed } from '../../resolve/targets.js';
import { pathOf, statesWithin } from '../../states.js';
import { childrenOf, rootOf } from '../names/subjects.js';
import type { Cursor } from '../navigation.js';
import type { Reading } from '../reading.js';
import { itemsAround, partsOf, type Item } from '../tree.js';
import { KEYWORDS, TYPES, type Keyword } from '../words.js';
import { classItems, enumItems, itemFor, memberItems, stateItems, wordItems } from './items.js';

const MODIFIERS = 'lazy immutable settable internal defaulted const unique autounique';
const METHOD_MODIFIERS = 'public protected private static abstract';
const AFTER_MODIFIERS = new RegExp(
  `^((${`${MODIFIERS} ${METHOD_MODIFIERS}`.replaceAll(' ', '|')})\\s+)+$`,
);
const AFTER_PARAMETER_TYPE = /[(,]\s*[\w.<>[\]]+\s+\w+\s+$/;
const AT_PARAMETER = /^[^[]*\(([^)]*,)?\s*$/;
const AFTER_MULTIPLICITY = /^(immutable\s+)?[\d*][\d.*]*\s+$|(--|->|<-|<@>-?)\s*[\d*][\d.*]*\s+$/;

function keywords(words: string): CompletionItem[] {
  return wordItems(KEYWORDS, CompletionItemKind.Keyword, words.split(' ') as Keyword[]);
}

function typeItems(reading: Reading): CompletionItem[] {
  return [
    ...wordItems(TYPES, CompletionItemKind.TypeParameter),
    ...enumItems(reading),
    ...classItems(reading),
  ];
}

function atTop(reading: Reading, written: string): CompletionItem[] {
  if (/^(class|trait|interface)\s+$/.test(written)) return classItems(reading, true);
  if (/^class\s+\S+\s+$/.test(written)) return keywords('was');
  if (written !== '') return [];
  return keywords(
    'class enum trait interface use import association associationClass statemachine mixset external glossary',
  );
}

function inClass(reading: Reading, owner: Class | undefined, written: string): CompletionItem[] {
  const members = owner ? allMembers(owner) : [];
  if (written === '') {
    const own = 'isA singleton key enum visible editable before after around active queued pooled';
    const machines = memberItems(members.filter(({ kind }) => kind === 'machine'));
    return [
      ...typeItems(reading),
      ...keywords(`${MODIFIERS} ${METHOD_MODIFIERS} ${own}`),
      ...machines,
    ];
  }
  if (/^isA\s+([^<]*,\s*|.*=\s*)?$/.test(written)) return classItems(reading, true);
  if (AFTER_MODIFIERS.test(written)) return typeItems(reading);
  if (AFTER_MULTIPLICITY.test(written)) return classItems(reading);
  if (/^key\s*\{/.test(written)) {
    return memberItems(members.filter(({ kind }) => kind === 'attribute' || kind === 'end'));
  }
  if (/^(before|after|around)\s+([^{(]*,\s*)?$/.test(written)) {
    const names = ['constructor', 'delete', ...(owner ? accessorsOf(owner).keys() : [])];
    return [
      ...memberItems(members.filter(({ kind }) => kind === 'method' || kind === 'event')),
      ...names.map((label) => ({ label, kind: CompletionItemKind.Method })),
    ];
  }
  if (/\sas\s+$/.test(written)) {
    return [...reading.declarations.machines.values()].map(([of]) =>
      itemFor({ kind: 'standalone', of: of! }),
    );
  }
  const [, machine, path] = /^(\w+)\.((?:\w+\.)*)$/.exec(written) ?? [];
  const root = owner && machine ? rootOf(findMember(owner, machine)) : undefined;
  if (root) return substates(root, path!);
  if (AT_PARAMETER.test(written) || /\w<\s*$/.test(written)) return typeItems(reading);
  if (/^[\d*].*(--|->|<-|<@>).*\w\s+$/.test(written))
    return keywords('visible editable was sorted');
  const isNamed = /^[^[(=]*\S\s+\w+\s+$|^[a-z]\w*\s+$|\]\s+$/.test(written);
  return isNamed ? keywords('visible editable was') : [];
}

/** After a path that ends in a dot, or after none for the machine's own. */
function substates(from: State, path: string): CompletionItem[] {
  const [state] = path === '' ? [from] : statesNamed(from, path.slice(0, -1));
  return stateItems(state ? childrenOf(state) : []);
}

/** A state that the name alone would not reach from here is offered by its path. */
function targets(root: State, from: State): CompletionItem[] {
  return statesWithin(root)
    .filter(({ parent, isImplied }) => parent && !isImplied)
    .map((of) => {
      const reached = statesNamed(from, of.name);
      const label = reached.length === 1 && reached[0] === of ? of.name : pathOf(of);
      return itemFor({ kind: 'state', of }, label);
    });
}

function inMachine(
  reading: Reading,
  owner: Class | undefined,
  [root, from]: readonly (State | undefined)[],
  written: string,
): CompletionItem[] {
  const [, path] = /->\s*((?:[\p{ID_Continue}$]+\.)*)$/u.exec(written) ?? [];
  if (path !== undefined) {
    if (!root) return [];
    if (path === '') return targets(root, from ?? root);
    return [...substates(from ?? root, path), ...keywords('H HStar')];
  }
  if (written === '') {
    const events = (owner ? allMembers(owner) : []).filter(({ kind }) => kind === 'event');
    return [
      ...memberItems(events),
      ...keywords('entry exit do when after afterEvery at end final unspecified'),
    ];
  }
  if (AFTER_PARAMETER_TYPE.test(written)) return keywords('in');
  if (AT_PARAMETER.test(written) || /\w<\s*$/.test(written)) return typeItems(reading);
  if (/^(entry|exit|do|end|final)\s/.test(written)) return [];
  return /^\w+(\s*\([^]*\))?\s+$/.test(written) ? keywords('by visible refuse') : [];
}

/** The class that gets what is written within these, and its name for the machine among them. */
function ownerOf({ family, model }: Reading, blocks: readonly Item[]): [Class?, string?] {
  const type = blocks.findLast((one) => one.kind === 'class')?.name.text;
  const machine = blocks.find((one) => one.kind === 'machine')?.name.text;
  const reuse = type === undefined ? family.reusesOf(machine ?? '')[0] : undefined;
  const names = family.heirsOf(type ?? reuse?.owner ?? '');
  return [names.flatMap((name) => model.classes.get(name) ?? [])[0], reuse?.name ?? machine];
}

/** `unprobed` is the model as it is: a name at the cursor could declare a state or an event. */
export function completionsInDeclarations(probe: Cursor, unprobed: Reading): CompletionItem[] {
  const { source, offset } = probe;
  const statements = probe.reading.statementsOf(source);
  const around = itemsAround(statements, offset);
  const isEntered = (item: Item): boolean =>
    ['class', 'machine', 'state', 'mixset', 'associations'].includes(item.kind) &&
    source.text.slice(item.start, offset).includes('{');
  const blocks = around.filter(isEntered);
  const block = blocks.findLast(({ kind }) => kind !== 'mixset');
  const siblings = blocks.length > 0 ? partsOf(blocks.at(-1)!) : statements;
  const item = siblings.findLast(({ start }) => start <= offset);
  // `isA A, B` is an item for each name, and a declaration that lacks its `;` may swallow the next.
  const text = source.text.slice(item?.start ?? offset, offset);
  const isFresh = /^[^\n]*[\w>\])]\s*\n\s*$/.test(text) && block?.kind === 'class';
  const written = item?.kind === 'isA' ? `isA ${text.replace(/^isA\s+/, '')}` : isFresh ? '' : text;

  if (!block) return atTop(unprobed, written);
  if (block.kind === 'associations') return /[\d*]\s+$/.test(written) ? classItems(unprobed) : [];
  const [owner, machine] = ownerOf(unprobed, blocks);
  if (block.kind === 'class') return inClass(unprobed, owner, written);

  // The machine is likelier to be whole with the probe, but when lenient a target implies its state.
  const [probedOwner] = ownerOf(probe.reading, blocks);
  const [root] = (unprobed.setting.lenient ? [owner, probedOwner] : [probedOwner, owner]).flatMap(
    (one) => (one && rootOf(findMember(one, machine!))) ?? [],
  );
  const path = blocks.flatMap((one) => (one.kind === 'state' ? one.name.text : []));
  const [from] = root ? statesNamed(root, path.join('.')) : [];
  return inMachine(unprobed, owner, [root, from], written);
}
