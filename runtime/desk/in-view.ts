// The part of a desk that acts, for a world that holds only a view and must ask its room.

import { eventNamed } from '../machines/events.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { isSame, own } from '../values/plain.js';
import { decode } from '../view/codec.js';
import { isForPlayers, notForPlayers } from '../view/player-events.js';
import type { Viewing } from '../view/viewing.js';
import { argsFrom } from './commands.js';
import type { Choice, ChoiceQuery, Command, Desk, EventView, Page, Verdict } from './desk.js';
import { ONLY_BY_EVENTS } from './entities.js';
import { choicesAmong, eventsAskedFor } from './events.js';
import { instanceWithId } from './json.js';
import { problemOf } from './problems.js';

function eventViews(view: Viewing, instance: Instance, only?: string | null): Promise<EventView[]> {
  const offered = new Set(view.offers(instance).map(({ event }) => event));
  const views = eventsAskedFor(instance, only).map(async (event): Promise<EventView> => {
    const { name } = event;
    if (offered.has(name)) return { name, problem: null };
    if (!isForPlayers(event)) return { name, problem: problemOf(notForPlayers(instance, event)) };
    const { refusal } = await view.play(instance, name, {}, false);
    return { name, problem: refusal ? problemOf(refusal) : null };
  });
  return Promise.all(views);
}

function choicesOf(view: Viewing, instance: Instance, query: ChoiceQuery): Page<Choice> | null {
  const { parameters } = eventNamed(instance, query.event);
  const index = parameters.findIndex(({ name }) => name === query.parameter);
  const parameter = parameters[index];
  if (!parameter) return null;
  const { name, type } = parameter;
  const given = parameters
    .slice(0, index)
    .filter((one) => Object.hasOwn(query.args ?? {}, one.name));
  const lists = view
    .offers(instance)
    .filter(({ event }) => event === query.event)
    .map(({ args, open, choices = {} }) => {
      if (open) return own(choices, name) as unknown[] | undefined;
      const fits = given.every((one) => isSame(args[one.name], query.args?.[one.name]));
      return fits ? [args[name]] : [];
    });
  if (lists.includes(undefined) || (lists.length === 0 && typeof type === 'string')) return null;
  const entityOf = (id: unknown) => instance.engine.extents.get(id as number)?.entity;
  const values = [...new Set(lists.flat())].map((json) => decode(type, json, entityOf));
  return choicesAmong(values, type, query);
}

/** The room has tried these very arguments, so it need not be asked. */
function isOffered(view: Viewing, instance: Instance, event: string, args: object): boolean {
  const isGiven = ([name, value]: [string, unknown]): boolean => isSame(value, own(args, name));
  return view
    .offers(instance)
    .some((one) => one.event === event && !one.open && Object.entries(one.args).every(isGiven));
}

async function carryOut(
  engine: Engine,
  view: Viewing,
  command: Command,
  keep: boolean,
): Promise<Verdict> {
  try {
    if (command.kind !== 'send' || command.drafts?.length) throw new Error(ONLY_BY_EVENTS);
    const instance = instanceWithId(engine, command.id);
    const args = argsFrom(engine, eventNamed(instance, command.event), command.args ?? {});
    if (!keep && isOffered(view, instance, command.event, command.args ?? {})) {
      return { ok: true, created: [] };
    }
    const { refusal } = await view.play(instance, command.event, args, keep);
    return refusal ? { ok: false, problem: problemOf(refusal) } : { ok: true, created: [] };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}

export function actionsInView(
  engine: Engine,
  view: Viewing,
): Pick<Desk, 'events' | 'choices' | 'attempt' | 'perform'> {
  return {
    events: async (id, _by, only) => {
      const instance = engine.extents.get(id);
      return instance ? eventViews(view, instance, only) : [];
    },
    choices: (query) =>
      new Promise((resolve) => {
        const instance = engine.extents.get(query.id);
        resolve(instance ? choicesOf(view, instance, query) : null);
      }),
    attempt: (command) => carryOut(engine, view, command, false),
    perform: (command) => carryOut(engine, view, command, true),
  };
}
