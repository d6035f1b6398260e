// Rewrites a snapshot in the terms of a changed model. It runs none of the model's code.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { Member } from '../model/members.js';
import { fault } from '../snapshot/fault.js';
import type { StoredEntity, StoredWorld } from '../snapshot/format.js';
import { own } from '../values/plain.js';
import { withArticle } from '../values/types.js';
import { isEmpty, translateAttribute } from './attributes.js';
import type { Draft } from './draft.js';
import {
  formerClassOf,
  hasStates,
  isEnd,
  type FormerClass,
  type FormerMember,
  type Stored,
} from './former.js';
import { livesOn, translateLinks, type Drafts } from './links.js';
import type { Losses } from './losses.js';
import { translateMachine } from './machines.js';
import { translateSerials } from './serials.js';

/** An entity whose class is gone or abstract falls back on its nearest ancestor that is neither. */
function classFor(
  { id, class: name }: StoredEntity,
  { lineage }: FormerClass,
  types: ReadonlyMap<string, ModelClass>,
  losses: Losses,
): ModelClass | undefined {
  const line = lineage.map((former) => types.get(former));
  const type = line.find((known) => known && !known.definition.abstract);
  if (type && type === line[0]) return type;
  const fate = type ? `can be kept only as ${withArticle(type.name)}` : 'cannot be kept';
  losses.add('class', name, line[0]?.source ?? null, { id, label: `${name}#${id}` }, (who) => {
    return `${who} ${fate}: the class ${name} is ${line[0] ? 'abstract' : 'gone'}`;
  });
  return type;
}

function canBecome(origin: FormerMember, { kind }: Member): boolean {
  if (kind === 'machine') return hasStates(origin);
  return kind === (isEnd(origin) ? 'end' : 'attribute');
}

function draftOf(stored: StoredEntity, former: FormerClass, type: ModelClass): Draft {
  const label = `${type.name}#${stored.id}`;
  const origins = new Map<Member, FormerMember>();
  for (const member of type.members.values()) {
    if (member.kind === 'derived') continue;
    const origin = former.members.get(member.name) ?? former.members.get(member.was ?? '');
    if (origin && canBecome(origin, member)) origins.set(member, origin);
  }
  const activities = type.activities
    .filter(
      ({ name }) =>
        stored.activities?.some((run) => run.machine === null && run.name === name) ||
        (former.note && !own(former.note, name)),
    )
    .map(({ name }) => ({ machine: null, name }));
  return {
    id: stored.id,
    label,
    type,
    stored,
    former,
    origins,
    values: new Map(),
    links: new Map(),
    lists: { sealed: [], history: [], timers: [], seen: [], activities },
    unset: [],
    starts: [],
  };
}

function loseMembers(draft: Draft, drafts: Drafts, losses: Losses): void {
  const kept = new Set(draft.origins.values());
  for (const gone of draft.former.members.values()) {
    const { name, owner } = gone;
    if (kept.has(gone) || isEmpty(own(draft.stored.values, name))) continue;
    if (isEnd(gone) && livesOn(draft, gone, drafts)) continue;
    const successor = draft.type.members.get(name);
    const fate = successor ? 'is another kind of member now' : 'is gone';
    losses.add('member', `${owner}.${name}`, successor?.source ?? null, draft, (who) => {
      return `The ${name} of ${who} cannot be kept: ${owner}.${name} ${fate}`;
    });
  }
}

function storedFormOf({ id, type, values, links, lists }: Draft): StoredEntity {
  for (const [{ name, many }, partners] of links) {
    const ids = [...partners].map((partner) => partner.id);
    values.set(name, many ? ids : (ids[0] ?? null));
  }
  return { id, class: type.name, values: Object.fromEntries(values), ...lists };
}

export function translate(
  { world, former: model }: Stored,
  classes: Classes,
  losses: Losses,
): { world: StoredWorld; drafts: Draft[] } {
  const types = new Map(classes.byName);
  for (const type of classes.byName.values()) types.set(type.definition.was ?? type.name, type);

  const byId = new Map<number, Draft | null>();
  for (const stored of world.entities.toSorted((a, b) => a.id - b.id)) {
    const { id } = stored;
    const former = formerClassOf(stored, model);
    if (byId.has(id)) throw fault(`there are two entities with the id ${id}`);
    const type = classFor(stored, former, types, losses);
    byId.set(id, type ? draftOf(stored, former, type) : null);
  }
  const drafts = [...byId.values()].filter((draft) => draft !== null);
  translateLinks(drafts, byId, losses);
  for (const draft of drafts) {
    loseMembers(draft, byId, losses);
    for (const attribute of draft.type.attributes) translateAttribute(draft, attribute, losses);
    for (const machine of draft.type.machines) translateMachine(draft, machine, losses);
  }

  const next = { ...world.next, serials: translateSerials(world.next.serials, classes, drafts) };
  return { world: { ...world, next, entities: drafts.map(storedFormOf) }, drafts };
}
