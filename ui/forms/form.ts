// `<rl-form>`.

import type { PropertyDeclarations } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { ZodType } from 'zod';
import { deskOf } from '../../runtime/desk/local.js';
import { fire } from '../base/events.js';
import { faultStyles, ModelElement, namesIn } from '../elements/model-element.js';
import { announceProblem, presetsOf } from './bound-form.js';
import { refinementOf } from './refinement.js';
import type { Success } from './state/form.js';
import type { Refinement } from './state/verdicts.js';
import { FormController, type Purpose } from './view/form-controller.js';
import { formStyles } from './view/styles.js';

/** The `detail` of `rl-save`. */
export interface SavedEntity {
  readonly entity: Entity;
  /** It was created, rather than edited. */
  readonly isNew: boolean;
}

/**
 * A form that creates an entity of a class, or else edits the entity that it is bound to.
 *
 * @tag rl-form
 * @fires {CustomEvent<SavedEntity>} rl-save - The entity was created or changed.
 * @fires {CustomEvent<null>} rl-cancel - The user cancelled.
 * @fires {CustomEvent<RefusalNotice>} rl-refusal - The model refused what was submitted.
 * @slot - The text of the button that submits.
 * @csspart form - The form.
 * @csspart field - Each field, with its label and message.
 * @csspart label - Each label.
 * @csspart input - Each input.
 * @csspart message - Each fault, beside its field or at the foot.
 * @csspart hint - Each hint, and each reason why a field is locked.
 * @csspart popup - A picker's list.
 * @csspart option - Each item of that list.
 * @csspart chip - Each entity that a to-many end holds.
 * @csspart draft - The box round a new partner.
 * @csspart more - The fold with the optional associations.
 * @csspart actions - The row of buttons.
 * @csspart button - Each button with a text.
 * @csspart submit - The button that submits.
 * @csspart cancel - The button that cancels.
 * @csspart new - Each button that adds a new partner.
 * @csspart reason - Why there is nothing to submit.
 * @csspart status - What it says after a success.
 * @cssprop [--rl-form-gap=0.9rem] - The space between fields.
 */
export class FormElement extends ModelElement {
  static readonly tag = 'rl-form';
  static override styles = [formStyles, faultStyles];
  static override properties: PropertyDeclarations = {
    of: {},
    fields: {},
    values: { attribute: false },
    schema: { attribute: false },
    cancellable: { type: Boolean },
  };

  /** The class to create. For one with subclasses, or an interface, the user chooses the kind. */
  declare of: string | null;
  /** The members to show, in order, as in `title author`. */
  declare fields: string | readonly string[] | null;
  /** What a new entity's fields start with. Those that `fields` leaves out are sent as they are. */
  declare values: Readonly<Record<string, unknown>> | null;
  /** Further checks, such as `bookSchema.extend({ … })`. */
  declare schema: ZodType | null;
  /** Adds a button that cancels. */
  declare cancellable: boolean;

  readonly #form = new FormController(this, {
    done: (success) => this.#done(success),
    refused: (problem) => announceProblem(this, this.boundWorld, problem),
    cancelled: () => fire(this, 'rl-cancel', null),
  });
  #refinement: { readonly inputs: readonly unknown[]; readonly refine: Refinement } | null = null;

  constructor() {
    super();
    this.of = this.fields = this.values = this.schema = null;
    this.cancellable = false;
  }

  /** Moves the focus to the first field, once there is one. */
  override focus(): void {
    this.#form.focus();
  }

  /** Forgets what was entered. */
  reset(): void {
    this.#form.reset();
  }

  protected override draw(): unknown {
    const { of, fields, boundWorld: world, wording } = this;
    const entity = of ? null : this.boundEntity;
    const edit: Purpose | null = entity && { kind: 'edit', id: entity.$id };
    this.#form.use(world && deskOf(world), of ? { kind: 'create', className: of } : edit, {
      by: this.boundSender?.$id ?? null,
      fields: typeof fields === 'string' ? namesIn(fields) : fields,
      presets: presetsOf(this.values, world),
      refine: this.#refine(entity),
    });
    return this.#form.render({ wording, hasCancel: this.cancellable });
  }

  #refine(entity: Entity | null): Refinement | null {
    const { schema, boundWorld: world } = this;
    if (!schema || !world) return null;
    const inputs = [schema, world, entity];
    if (!this.#refinement?.inputs.every((input, index) => input === inputs[index])) {
      this.#refinement = { inputs, refine: refinementOf(schema, world, entity) };
    }
    return this.#refinement.refine;
  }

  #done({ command, verdict }: Success): void {
    const isNew = command.kind === 'create';
    const entity = this.boundWorld?.get(isNew ? verdict.created[0]! : command.id);
    if (entity) fire<SavedEntity>(this, 'rl-save', { entity, isNew });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-form': FormElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-save': CustomEvent<SavedEntity>;
    'rl-cancel': CustomEvent<null>;
  }
}
