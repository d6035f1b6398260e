// A form without its looks: what was entered, what the model says of it, and submitting it.

import type { ModelDescription } from '../../../runtime/description/description.js';
import type {
  Command,
  Desk,
  Json,
  Page,
  Problem,
  Ref,
  Values,
  Verdict,
} from '../../../runtime/desk/desk.js';
import { messageOf } from '../../../runtime/values/message.js';
import { WORDS, type Text } from '../words.js';
import { Collecting } from './collecting.js';
import type { Fault } from './faults.js';
import type { Field, LinkField } from './fields.js';
import { lockDrafts } from './locks.js';
import { Rerun } from './rerun.js';
import { kindsOf, Sheet } from './sheet.js';
import { survey } from './survey.js';
import { faultsAfter, refined, type Refinement } from './verdicts.js';

export interface FormOptions {
  readonly by?: number | null;
  /** Which fields to show, in order. */
  readonly fields?: readonly string[] | null;
  readonly presets?: Values | null;
  readonly refine?: Refinement | null;
}

export interface Success {
  readonly command: Command;
  readonly verdict: Verdict & { readonly ok: true };
}

export type Submission =
  | ({ readonly kind: 'done' } & Success)
  | { readonly kind: 'refused'; readonly problem: Problem }
  /** Nothing reached the model. */
  | { readonly kind: 'faulty' };

export interface Query {
  readonly text: string;
  readonly offset: number;
  readonly limit: number;
}

export abstract class Form {
  /** Null until the desk has answered. */
  root: Sheet | null = null;
  /** Why there can be no form, or why the desk did not answer. */
  failure: Text | null = null;
  isBusy = false;
  protected options: FormOptions = {};
  protected model: ModelDescription | null = null;
  #faults: readonly Fault[] = [];
  #isSubmitted = false;
  #recent: Field | null = null;
  /** Counts the user's changes, so that a verdict on older ones is dropped. */
  #version = 0;
  readonly #loading = new Rerun(() => this.#guarded(() => this.#load()));
  readonly #judging = new Rerun(() => this.#guarded(() => this.#judge()));
  readonly desk: Desk;
  readonly redraw: () => void;

  constructor(desk: Desk, redraw: () => void) {
    this.desk = desk;
    this.redraw = redraw;
  }

  /** Makes `root` if there is none, and brings it up to date with the world. */
  protected abstract load(model: ModelDescription): Promise<void>;
  /** `values` are the root's own. */
  protected abstract command(values: Values, collecting: Collecting, root: Sheet): Command;

  /** The fields of the root whose values are sent. */
  protected given(root: Sheet): readonly Field[] {
    return root.fields;
  }

  /** Called after a success, with whether the user has changed anything since submitting. */
  protected succeeded(isOvertaken: boolean): void {
    if (!isOvertaken) this.root = null;
  }

  configure(options: FormOptions): void {
    const isSame =
      JSON.stringify(options) === JSON.stringify(this.options) &&
      options.refine === this.options.refine;
    this.options = options;
    if (!isSame) void this.refresh();
  }

  /** Catches up with the world, and has the model judge what was entered. */
  async refresh(): Promise<void> {
    await this.#loading.request();
    await this.#judging.request();
  }

  get isEdited(): boolean {
    return this.root?.fields.some(({ isEdited }) => isEdited) ?? false;
  }

  /** Why nothing that is entered can succeed: a partner is needed, and none would take it. */
  get impasse(): Text | null {
    const { root } = this;
    const links = root?.entityId === null ? root.links : [];
    const reason = links.find((one) => one.locked && one.isDemanded)?.locked?.reason;
    return reason ? (wording) => wording.reason(reason) : null;
  }

  /** The fields of a sheet that are drawn, in order. */
  shown(sheet: Sheet): readonly Field[] {
    const names = sheet === this.root ? this.options.fields : null;
    if (names) return names.flatMap((name) => sheet.field(name) ?? []);
    return sheet.fields.filter((field) => {
      if (field.locked && field.isFolded) return false;
      const isWayBack =
        field.kind === 'link' && field.implied.includes(sheet.parent?.sheet as Sheet);
      return !isWayBack || (field.end.isList && field.end.max !== 1);
    });
  }

  isFolded(field: Field): boolean {
    return field.isFolded && !(field.sheet === this.root && this.options.fields);
  }

  /** The faults that the user is ready to hear of. */
  get faults(): readonly Fault[] {
    const due = this.#faults.filter(({ field }) => this.#isSubmitted || field?.isTouched);
    return due.map((fault) => {
      const { field, text } = fault;
      if (!field || this.shown(field.sheet).includes(field)) return fault;
      return {
        field: null,
        text: (w) => w.say(WORDS.about, { name: field.label(w), reason: text(w) }),
      };
    });
  }

  /** Runs a change that the user has made to a field, or to a sheet's class. */
  change(field: Field | null, work: () => void): void {
    work();
    if (field) field.isEdited = true;
    this.#recent = field;
    this.#version++;
    this.root?.reconcile();
    this.redraw();
    this.changed(field);
  }

  protected changed(_field: Field | null): void {
    void (this.failure ? this.refresh() : this.#judging.request());
  }

  leave(field: Field): void {
    if (!field.isEdited || field.isTouched) return;
    field.isTouched = true;
    this.redraw();
  }

  /** The entities that a field may hold. */
  candidates(field: LinkField, query: Query): Promise<Page<Ref>> {
    return this.desk.search({ class: field.end.class, ...query });
  }

  /** The drafts of this form that a field may hold as well, so that they can form a circle. */
  draftsFor(field: LinkField): readonly Sheet[] {
    return (this.root?.all ?? []).filter(
      (sheet) =>
        sheet.entityId === null &&
        sheet.type.lineage.includes(field.end.class) &&
        !field.partners.includes(sheet),
    );
  }

  canDraft(field: LinkField): boolean {
    const kinds = this.model ? kindsOf(this.model, field.end.class) : [];
    const isDrafted = kinds.every((kind) => kind.isSingleton) && this.draftsFor(field).length > 0;
    return kinds.length > 0 && !field.isExhausted && !isDrafted;
  }

  addDraft(field: LinkField): Sheet {
    const draft = Sheet.draft(this.model!, field.end.class, field);
    this.change(field, () => field.add(draft));
    void this.refresh();
    return draft;
  }

  /** Forgets all that was entered. */
  reset(): void {
    this.#version++;
    this.#forgetFaults();
    this.root = null;
    void this.refresh();
  }

  /** `announce` is called just before the command is performed. */
  async submit(announce?: (command: Command) => void): Promise<Submission> {
    const { root } = this;
    if (this.isBusy || !root) return { kind: 'faulty' };
    this.isBusy = this.#isSubmitted = true;
    this.redraw();
    try {
      return await this.#perform(root, announce);
    } catch (error) {
      this.#faults = [{ field: null, text: (wording) => wording.reason(messageOf(error)) }];
      return { kind: 'faulty' };
    } finally {
      this.isBusy = false;
      this.redraw();
    }
  }

  /** Gives the root's fields their presets, but for those that the user has changed. */
  protected async preset(root: Sheet): Promise<void> {
    for (const [name, value] of Object.entries(this.options.presets ?? {})) {
      const field = this.requireField(root, name);
      if (field.kind === 'value') {
        field.follow(value);
        continue;
      }
      const ids = [value].flat().filter((id: Json) => typeof id === 'number');
      const found = await Promise.all(ids.map((id) => this.desk.read(id)));
      if (!field.isEdited) field.picks = found.filter((one) => one !== null);
      if (!root.isUnfolded) field.isFolded = false;
    }
  }

  protected requireField(root: Sheet, name: string): Field {
    const field = root.field(name);
    if (field) return field;
    const known = root.fields.map((one) => one.name).join(', ') || 'none';
    throw new TypeError(`This form for ${root.type.name} has no field "${name}". It has ${known}`);
  }

  async #perform(root: Sheet, announce?: (command: Command) => void): Promise<Submission> {
    const version = this.#version;
    const { command, faults } = await this.#prepare(root);
    if (faults.length > 0) {
      this.#hear(await this.desk.attempt(command), root, faults);
      return { kind: 'faulty' };
    }
    announce?.(command);
    const verdict = await this.desk.perform(command);
    if (!verdict.ok) {
      this.#hear(verdict, root, []);
      return { kind: 'refused', problem: verdict.problem };
    }
    this.succeeded(version !== this.#version++);
    this.#forgetFaults();
    void this.refresh();
    return { kind: 'done', command, verdict };
  }

  #forgetFaults(): void {
    this.#faults = [];
    this.#isSubmitted = false;
  }

  async #guarded(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.failure = (wording) => wording.reason(messageOf(error));
    }
    this.redraw();
  }

  async #load(): Promise<void> {
    const model = await this.desk.describe();
    this.model = model;
    this.failure = null;
    await this.load(model);
    const { root } = this;
    if (!root) return;
    for (const name of this.options.fields ?? []) this.requireField(root, name);
    await Promise.all(
      root.all.flatMap(({ links }) => links.map((one) => survey(one, model, this.desk))),
    );
    root.reconcile();
  }

  async #prepare(root: Sheet): Promise<{ command: Command; faults: readonly Fault[] }> {
    const collecting = new Collecting(root);
    const values = collecting.values(this.given(root));
    const command = this.command(values, collecting, root);
    const faults = [...new Map(collecting.faults.map((one) => [one.field, one])).values()];
    if (!this.options.refine) return { command, faults };

    const checked = await refined(this.options.refine, values, root, faults);
    return { command: this.command(checked.values, collecting, root), faults: checked.faults };
  }

  async #judge(): Promise<void> {
    const { root } = this;
    const version = this.#version;
    if (!root || this.isBusy) return;
    // Other locks mean other values to judge. Twice is enough, for locks may undo one another.
    for (const mayLock of [true, false]) {
      const { command, faults } = await this.#prepare(root);
      const verdict = await this.desk.attempt(command);
      if (version !== this.#version || root !== this.root) return;
      if (mayLock && lockDrafts(root, verdict.locks ?? [], this.options.presets ?? {})) continue;
      return this.#hear(verdict, root, faults);
    }
  }

  protected hear(_verdict: Verdict): void {
    // Only an event's form shows a verdict before anything is submitted.
  }

  #hear(verdict: Verdict, root: Sheet, faults: readonly Fault[]): void {
    this.hear(verdict);
    this.#faults = faultsAfter(verdict, root, faults, this.#recent);
    for (const { field } of this.faults) if (field?.isFolded) field.sheet.isUnfolded = true;
  }
}
