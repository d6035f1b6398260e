// Every name in a model: what the one at a place stands for, and where else that is named.

import { accessorsOfMember } from '../../accessors.js';
import type { Source } from '../../source.js';
import type { Reading } from '../reading.js';
import { touches } from '../tree.js';
import { mentionsInCode } from './in-code.js';
import { mentionsInSyntax } from './in-syntax.js';
import { nameOf, type Mention, type Subject } from './subjects.js';

const known = new WeakMap<Reading, readonly Mention[]>();

function mentionsIn(reading: Reading): readonly Mention[] {
  let mentions = known.get(reading);
  if (!mentions) {
    mentions = [...mentionsInSyntax(reading), ...mentionsInCode(reading)];
    known.set(reading, mentions);
  }
  return mentions;
}

export function placeOf({ span }: Pick<Mention, 'span'>): string {
  return `${span.start} ${span.source.path}`;
}

/** Several for a trait's code, which has one for each class. */
export function mentionsAt(reading: Reading, { path }: Source, offset: number): Mention[] {
  return mentionsIn(reading).filter(
    ({ span }) => span.source.path === path && touches(span, offset),
  );
}

/** In `{ title }` the value is meant, if the model declares it, and otherwise the key. */
export function subjectsOf(mentions: readonly Mention[]): Subject[] {
  const of = (isKey: boolean): Subject[] =>
    mentions.flatMap((one) => ((one.role === 'shorthand') === isKey ? one.subjects() : []));
  const values = of(false);
  return values.length > 0 ? values : of(true);
}

function spellingsOf(subject: Subject): string[] {
  const accessors = subject.kind === 'member' ? accessorsOfMember(subject.of) : [];
  return [nameOf(subject), ...accessors.map(({ name }) => name)];
}

/**
 * One for each place. Subjects that share a place count as one: a trait's member in all the classes
 * that use it, or a method with those that override it.
 */
export function mentionsOf(
  reading: Reading,
  subjects: readonly Subject[],
  isWanted: (mention: Mention) => boolean = () => true,
): Mention[] {
  const spellings = new Set(subjects.flatMap(spellingsOf));
  const isFile = subjects.some(({ kind }) => kind === 'file');
  const places = new Map<string, { mention: Mention; meant: object[] }>();
  for (const mention of mentionsIn(reading)) {
    const mayBeIt = isFile ? /\.ump$/i.test(mention.text) : spellings.has(mention.text);
    if (!mayBeIt || !isWanted(mention)) continue;
    const key = `${mention.role} ${placeOf(mention)}`;
    if (!places.has(key)) places.set(key, { mention, meant: [] });
    places.get(key)!.meant.push(...mention.subjects().map(({ of }) => of));
  }
  const same = new Set<object>(subjects.map(({ of }) => of));
  const found = (): { mention: Mention; meant: object[] }[] =>
    [...places.values()].filter(({ meant }) => meant.some((one) => same.has(one)));
  for (let size = 0; size < same.size;) {
    size = same.size;
    for (const one of found().flatMap(({ meant }) => meant)) same.add(one);
  }
  return found().map(({ mention }) => mention);
}
