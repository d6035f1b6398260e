// A form that sends an event. With no argument left to ask for, it is only a button.

import type { ModelDescription } from '../../../runtime/description/description.js';
import type {
  Choice,
  Command,
  Desk,
  Page,
  Problem,
  Ref,
  Values,
  Verdict,
} from '../../../runtime/desk/desk.js';
import { WORDS, type Text } from '../words.js';
import { Collecting } from './collecting.js';
import { problemText } from './faults.js';
import { fieldFor, type Field, type LinkField } from './fields.js';
import { Form, type Query } from './form.js';
import { obstacleText } from './obstacles.js';
import { classNamed, labelFor, Sheet } from './sheet.js';

export class Sending extends Form {
  /** Why it would be refused, whatever is entered. */
  obstacle: Problem | null = null;
  title: Text = (wording) => wording.name(this.event);
  readonly entityId: number;
  readonly event: string;

  constructor(desk: Desk, redraw: () => void, entityId: number, event: string) {
    super(desk, redraw);
    this.entityId = entityId;
    this.event = event;
  }

  get isButton(): boolean {
    return !this.root || this.shown(this.root).length === 0;
  }

  /** The obstacle in words. */
  get reason(): Text | null {
    const { obstacle, root, event } = this;
    return obstacle && (root ? obstacleText(obstacle, root.type, event) : problemText(obstacle));
  }

  override shown(sheet: Sheet): readonly Field[] {
    return sheet.fields.filter(({ name }) => !Object.hasOwn(this.options.presets ?? {}, name));
  }

  /** A new entity is in no domain. */
  override canDraft(): boolean {
    return false;
  }

  override async candidates(field: LinkField, query: Query): Promise<Page<Ref>> {
    const page = field.end.isList ? null : await this.choices(field, query);
    if (!page) return super.candidates(field, query);
    const items = page.items
      .filter(({ value }) => value !== null)
      .map(({ value, label }) => ({ id: Number(value), class: field.end.class, label }));
    return { total: page.total - (page.items.length - items.length), items };
  }

  /** An argument's domain, given the sound arguments before it. */
  choices(field: Field, query?: Query): Promise<Page<Choice> | null> {
    const { sheet, name: parameter } = field;
    const collecting = new Collecting(sheet);
    const earlier = collecting.values(sheet.fields.slice(0, sheet.fields.indexOf(field)));
    const faulty = collecting.faults.map((fault) => fault.field?.name);
    const args = Object.fromEntries(Object.entries(earlier).filter(([n]) => !faulty.includes(n)));
    const { entityId: id, event } = this;
    return this.desk.choices({ id, event, parameter, args, by: this.options.by ?? null, ...query });
  }

  protected override async load(model: ModelDescription): Promise<void> {
    const root = this.root ?? (await this.#open(model));
    if (!root) {
      this.failure = (wording) => wording.say(WORDS.gone);
      return;
    }
    await this.preset(root);
    const shown = this.shown(root);
    if (shown.length > 0) {
      const events = await this.desk.events(this.entityId, this.options.by ?? null, this.event);
      this.obstacle = events.find(({ name }) => name === this.event)?.problem ?? null;
    }
    for (const field of shown) {
      if (field.kind === 'value' && !this.obstacle) field.domain = await this.choices(field);
    }
    this.root = root;
  }

  protected override changed(field: Field | null): void {
    // The domains of later arguments may depend on this one.
    if (field === this.root?.fields.at(-1)) super.changed(field);
    else void this.refresh();
  }

  protected override command(values: Values): Command {
    const { entityId: id, event, options } = this;
    return {
      kind: 'send',
      id,
      event,
      by: options.by ?? null,
      args: { ...values, ...options.presets },
    };
  }

  protected override given(root: Sheet): readonly Field[] {
    return this.shown(root);
  }

  protected override succeeded(isOvertaken: boolean): void {
    if (!this.isButton) super.succeeded(isOvertaken);
  }

  protected override hear(verdict: Verdict): void {
    if (this.isButton) this.obstacle = verdict.ok ? null : verdict.problem;
  }

  async #open(model: ModelDescription): Promise<Sheet | null> {
    const view = await this.desk.read(this.entityId);
    if (!view) return null;
    const type = classNamed(model, view.class);
    const event = type.events.find(({ name }) => name === this.event);
    if (!event) {
      const known = type.events.map(({ name }) => name).join(', ') || 'none';
      throw new TypeError(`${type.name} has no event "${this.event}". It has ${known}`);
    }
    this.title = labelFor(type, event.name);
    const sheet = new Sheet(type, view.id);
    sheet.fields = event.parameters.map(({ name, type: valueType }) =>
      fieldFor(sheet, name, labelFor(type, event.name, name), valueType),
    );
    return sheet;
  }
}
