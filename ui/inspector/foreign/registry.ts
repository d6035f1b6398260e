// The foreign actors that a page has heard of, from the messages of either version of XState.

import { cut } from '../../../runtime/desk/names.js';
import { isPlainObject } from '../../../runtime/values/plain.js';
import type { ForeignActor, Subject } from '../subject.js';
import type { ServiceNews, Services } from '../xstate4/receivers.js';
import { SeenActor, type Sighting } from './actor.js';

/** Past this, one that has ended makes way; or else the oldest. */
const MOST_ACTORS = 500;
const LONGEST_DEFINITION = 5_000_000;
const STATUSES: readonly ForeignActor['status'][] = ['active', 'done', 'error', 'stopped'];

type Known = Subject & { readonly actor: SeenActor };

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function parsed(definition: unknown): unknown {
  if (typeof definition !== 'string' || definition.length > LONGEST_DEFINITION) return null;
  try {
    return JSON.parse(definition);
  } catch {
    return null;
  }
}

function sightingOf5({ snapshot, event, createdAt }: Record<string, unknown>): Sighting {
  const { value, context, output, status } = fieldsOf(snapshot);
  const time = typeof createdAt === 'string' ? Number(createdAt) : NaN;
  return {
    value,
    context: context ?? output,
    event,
    status: STATUSES.find((known) => known === status) ?? 'active',
    time: Number.isNaN(new Date(time).getTime()) ? Date.now() : time,
  };
}

function sightingOf4(state: unknown): Sighting {
  const { value, context, event, done } = fieldsOf(state);
  return { value, context, event, status: done === true ? 'done' : 'active', time: Date.now() };
}

export class Registry {
  readonly #known = new Map<string, Known>();
  readonly #onChange: (subjects: readonly Subject[]) => void;

  constructor(onChange: (subjects: readonly Subject[]) => void) {
    this.#onChange = onChange;
  }

  /** An event of `@statelyai/inspect`, or anything else, which is ignored. */
  takeStately(channel: string, message: unknown): void {
    if (!isPlainObject(message) || typeof message['sessionId'] !== 'string') return;
    const { type, sessionId, name, definition } = message;
    const id = `xstate5 ${channel} ${sessionId}`;
    if (type === '@xstate.snapshot') this.#known.get(id)?.actor.see(sightingOf5(message));
    if (type !== '@xstate.actor') return;
    const title = typeof name === 'string' && name !== '' ? cut(name, 80) : cut(sessionId, 80);
    this.#add(id, title, new SeenActor(5, title, parsed(definition), null), sightingOf5(message));
  }

  takeService(channel: string, news: ServiceNews, services: () => Services): void {
    const { sessionId } = news;
    if (typeof sessionId !== 'string') return;
    const id = `xstate4 ${channel} ${sessionId}`;
    const actor = this.#known.get(id)?.actor;
    if (news.kind === 'state') return actor?.see(sightingOf4(news.state));
    if (news.kind === 'stop') return actor?.become(actor.status === 'done' ? 'done' : 'stopped');
    const name = fieldsOf(news.config)['id'];
    const title = cut(typeof name === 'string' ? name : sessionId, 80);
    const send = (event: { readonly type: string }): void => services().send(sessionId, event);
    this.#add(id, title, new SeenActor(4, title, news.config, send), sightingOf4(news.state));
  }

  /** A program that starts again uses the same ids again. */
  #add(id: string, name: string, actor: SeenActor, first: Sighting): void {
    actor.see(first);
    const known = this.#known.set(id, { id, name, kind: 'actor', actor });
    if (known.size > MOST_ACTORS) {
      const all = [...known.values()];
      known.delete((all.find((one) => one.actor.status !== 'active') ?? all[0]!).id);
    }
    this.#onChange([...known.values()]);
  }
}
