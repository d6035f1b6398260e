// A table's columns: as a page gives them, and as the table reads them.

import type { Entity, World } from 'ruleloom/runtime';
import type { StateValue } from 'xstate';
import { labelOf } from '../../../runtime/desk/names.js';
import { instanceOf, isEntity } from '../../../runtime/entity.js';
import type { ModelClass } from '../../../runtime/model/class.js';
import type { ValueType } from '../../../runtime/model/definition.js';
import type { Member } from '../../../runtime/model/members.js';
import { untracked } from '../../../runtime/tracking/tracker.js';
import type { Label, Wording } from '../../base/labels.js';
import { classesUnder, classHeld, itemType, noSuchMember, typeOfMember } from '../members.js';
import { activePaths, lineageOf, stateText } from '../states.js';
import { formatFor, remembering, type Format } from '../values.js';

/** A column of `<rl-table>`. Its functions are called again when what they read has changed. */
export interface Column<Row = Entity> {
  /** Its name. Without `value`, a member of the row or a path, such as `author.name`. */
  readonly key: string;
  readonly label?: string;
  /** What is shown, sorted and filtered. */
  value?(this: void, row: Row): unknown;
  /** What is shown in place of the value: text, a node or a Lit template. */
  render?(this: void, row: Row): unknown;
  /** True if it has a value. */
  readonly sortable?: boolean;
  readonly align?: 'start' | 'center' | 'end';
  /** A CSS grid track, such as `6rem` or `minmax(8rem, 2fr)`. */
  readonly width?: string;
}

export interface Field extends Required<Pick<Column, 'key' | 'label' | 'sortable'>> {
  readonly given: Column<unknown>;
  readonly isNumeric: boolean;
  readonly isText: boolean;
  readonly format: Format;
  /** The texts of all its states or its enum's values, which any row may come to show. */
  readonly texts: readonly string[];
  read(row: unknown): unknown;
  /** As `read`, but an entity's own stored value is not watched: the world's steps tell of those. */
  scan(row: unknown): unknown;
  /** What stands for a value in sorting. */
  rank(value: unknown): unknown;
}

/** What the rows are: entities of these classes, or else objects with these keys. */
export interface Shape {
  readonly world: World | null;
  readonly classes: readonly ModelClass[];
  readonly keys: readonly string[];
}

const BUILT_IN: ReadonlyMap<string, Label> = new Map([
  ['$label', ['table.name', 'Name']],
  ['$class', ['table.class', 'Kind']],
  ['$id', ['table.id', 'Id']],
]);

const NUMERIC: readonly ValueType[] = ['Integer', 'Double', 'Decimal'];

/** From the name of their class if that is known, or else from some of the rows. */
export function shapeOf(world: World | null, name: string | null, rows: readonly unknown[]): Shape {
  const [first] = rows;
  const home = isEntity(first) ? first.$world : world;
  if (home && name) return { world: home, classes: classesUnder(home, name), keys: [] };
  if (isEntity(first)) {
    const types = [...new Set(rows.filter(isEntity).map((row) => instanceOf(row).type))];
    const shared = lineageOf(types[0]!).find((one) => types.every((t) => t.lineage.has(one)));
    return { world: home, classes: shared ? classesUnder(first.$world, shared) : types, keys: [] };
  }
  const keys = rows.flatMap((row) => (row && typeof row === 'object' ? Object.keys(row) : []));
  return { world: home, classes: [], keys: [...new Set(keys)] };
}

function isShownByDefault(member: Member): boolean {
  if (member.kind === 'machine') return true;
  if (member.kind === 'end') return !member.many && !member.hidden && !member.internal;
  if (member.kind === 'attribute') return !member.internal;
  return !(typeof member.type === 'object' && 'list' in member.type);
}

/** The members that all its classes have, but for lists of entities and derived lists. */
export function defaultKeys({ classes, keys }: Shape): readonly string[] {
  const [first] = classes;
  if (!first) return keys.length > 0 ? keys : ['$label'];
  const kinds = ['attribute', 'machine', 'end', 'derived'];
  const shared = [...first.members.values()]
    .filter(({ name }) => classes.every(({ members }) => members.has(name)))
    .filter(isShownByDefault)
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  const isMixed = classes.filter(({ definition }) => !definition.abstract).length > 1;
  return [
    ...(shared[0]?.kind === 'attribute' ? [] : ['$label']),
    ...shared.map(({ name }) => name),
    ...(isMixed ? ['$class'] : []),
  ];
}

interface Place {
  readonly member: Member;
  readonly lineage: readonly string[];
}

/** The member at the end of a path. Null where the model does not say, as within plain data. */
function placeOf({ world, classes }: Shape, path: readonly string[]): Place | null {
  const [name = '', ...rest] = path;
  if (!world || classes.length === 0 || BUILT_IN.has(name)) return null;
  const owner = classes.find(({ members }) => members.has(name));
  if (!owner) throw noSuchMember(classes, name);
  const member = owner.members.get(name)!;
  if (rest.length === 0) return { member, lineage: lineageOf(owner) };
  const held = classHeld(typeOfMember(member));
  return held ? placeOf({ world, classes: classesUnder(world, held), keys: [] }, rest) : null;
}

function follow(value: unknown, name: string): unknown {
  if (value == null) return null;
  if (name === '$label') return isEntity(value) ? labelOf(value) : value;
  if (Array.isArray(value) && isEntity(value[0])) return value.map((item) => follow(item, name));
  return (value as Record<string, unknown>)[name];
}

function stateFormat({ member, lineage }: Place, wording: Wording): Format {
  const format = remembering((json) =>
    activePaths(JSON.parse(json as string) as StateValue)
      .map((path) => stateText(wording, lineage, member.name, path))
      .join(', '),
  );
  const formatAll: Format = (value) =>
    Array.isArray(value) ? value.map(formatAll).join(', ') : format(JSON.stringify(value ?? null));
  return formatAll;
}

function possibleTexts({ member, lineage }: Place, format: Format, wording: Wording): string[] {
  if (member.kind === 'machine') {
    return [...member.chart.states.keys()]
      .filter(Boolean)
      .map((path) => stateText(wording, lineage, member.name, path.split('.')));
  }
  const item = itemType(typeOfMember(member));
  return typeof item === 'object' && 'enum' in item ? Object.keys(item.enum).map(format) : [];
}

/** An enum sorts as it was declared, a list by its length, and an entity or state by its words. */
function rankFor(type: ValueType, format: Format, isState: boolean): Field['rank'] {
  const item = itemType(type);
  const declared = typeof item === 'object' && 'enum' in item ? Object.keys(item.enum) : null;
  return (value) => {
    if (value == null || value === '' || Number.isNaN(value)) return null;
    if (Array.isArray(value)) return value.length;
    if (value instanceof Date) return value.getTime() || 0;
    if (declared) return declared.indexOf(value as string);
    return isState || isEntity(value) ? format(value) : value;
  };
}

export function fieldOf(
  given: Column<unknown>,
  shape: Shape,
  wording: Wording,
  locale: string | undefined,
): Field {
  const { key } = given;
  if (typeof key !== 'string') throw new TypeError('A column is a name, or an object with a key');
  const path = shape.keys.includes(key) ? [key] : key.split('.');
  const name = path[0]!;
  const isKnown =
    BUILT_IN.has(name) ||
    shape.keys.includes(name) ||
    shape.classes.some(({ members }) => members.has(name));
  const hasValue = Boolean(given.value) || isKnown || !given.render;
  const place = hasValue && !given.value ? placeOf(shape, path) : null;
  const type = place ? typeOfMember(place.member) : 'Unknown';
  const isState = place?.member.kind === 'machine';
  const isStored = place !== null && path.length === 1 && place.member.kind !== 'derived';

  const read = given.value ?? ((row: unknown) => (hasValue ? path.reduce(follow, row) : null));
  let format = isState ? stateFormat(place, wording) : formatFor(type, wording, locale);
  if (key === '$class') format = remembering((value) => wording.name(String(value)));
  const builtIn = BUILT_IN.get(key);
  const owners = shape.classes.flatMap(lineageOf);
  return {
    key,
    given,
    label:
      given.label ??
      (builtIn ? wording.say(builtIn) : wording.nameIn(owners, path.length > 1 ? key : name)),
    sortable: hasValue && (given.sortable ?? true),
    isNumeric: key === '$id' || NUMERIC.includes(itemType(type)),
    isText: !isState && itemType(type) === 'String',
    format,
    texts: place ? possibleTexts(place, format, wording) : [],
    read,
    scan: isStored ? (row) => untracked(() => read(row)) : read,
    rank: rankFor(type, format, isState),
  };
}
