// A room that is yet to be made: its settings, and a desk on which a form can try them.

import type { Model } from 'ruleloom/runtime';
import { describeModel } from '../../../runtime/description/describe.js';
import type {
  ClassDescription,
  ModelDescription,
} from '../../../runtime/description/description.js';
import type { Desk, Json, Values } from '../../../runtime/desk/desk.js';
import { deskOf } from '../../../runtime/desk/local.js';
import { StandbyClock } from '../../elements/standby-clock.js';
import { standIn } from '../../forms/state/entries.js';

export interface Blueprint {
  readonly className: string;
  /** The attributes that a creator may set. */
  readonly fields: readonly string[];
  /** What they would be, if left alone. */
  readonly initial: Values;
  /** Of an empty world in this page, whose timers never run. */
  readonly desk: Desk;
}

interface Start {
  readonly value: Json;
  readonly isLocked: boolean;
}

function emptyDesk(model: Model): Desk {
  return deskOf(model.createWorld({ clock: new StandbyClock() }));
}

/** How a new root's attributes start. Empty if its rules refuse the stand-ins for those it needs. */
async function sample(model: Model, root: ClassDescription): Promise<Map<string, Start>> {
  const desk = emptyDesk(model);
  const needed = root.attributes.filter(({ hasInitial }) => !hasInitial);
  const values = Object.fromEntries(needed.map(({ name, type }) => [name, standIn(type)]));
  const verdict = await desk.perform({ kind: 'create', drafts: [{ class: root.name, values }] });
  const view = verdict.ok ? await desk.read(verdict.created[0]!) : null;
  const members = view?.members.filter(({ name }) => !Object.hasOwn(values, name)) ?? [];
  // The class's own `editable` binds only a room that exists.
  return new Map(
    members.map(({ name, value, lock }) => [
      name,
      { value, isLocked: !!lock && lock !== view?.lock },
    ]),
  );
}

/** A form that starts with an attribute's initial value need not also offer to leave it blank. */
function filledIn(
  model: ModelDescription,
  root: ClassDescription,
  initial: Values,
): ModelDescription {
  const attributes = root.attributes.map((one) =>
    Object.hasOwn(initial, one.name) ? { ...one, hasInitial: false } : one,
  );
  const classes = model.classes.map((one) => (one === root ? { ...root, attributes } : one));
  return { ...model, classes };
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export async function blueprintOf(model: Model): Promise<Blueprint> {
  const description = describeModel(model);
  const root = description.classes.find(
    ({ kind, lineage }) => kind === 'class' && lineage.includes('Room'),
  );
  if (!root) throw new TypeError(`No class of the model ${model.name} is a Room`);
  const [one, other] = await Promise.all([sample(model, root), sample(model, root)]);
  const fields = root.attributes
    .filter(({ name, writable }) =>
      writable === 'always' ? !one.get(name)?.isLocked : writable !== 'never',
    )
    // A value that chance gives is the server's to draw.
    .filter(({ name }) => isSame(one.get(name), other.get(name)))
    .map(({ name }) => name);
  const initial = Object.fromEntries(
    [...one].filter(([name]) => fields.includes(name)).map(([name, { value }]) => [name, value]),
  );
  const shown = filledIn(description, root, initial);
  const desk = { ...emptyDesk(model), describe: () => Promise.resolve(shown) };
  return { className: root.name, fields, initial, desk };
}

/** Those of a form's values that the player has changed. */
export function settingsIn(values: Values, { initial }: Blueprint): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => !isSame(value, initial[name])),
  );
}
