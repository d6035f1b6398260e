// `<rl-event>`.

import { css, type PropertyDeclarations } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import { argsFrom } from '../../runtime/desk/commands.js';
import type { Command } from '../../runtime/desk/desk.js';
import { deskOf } from '../../runtime/desk/local.js';
import { instanceOf } from '../../runtime/entity.js';
import { eventNamed } from '../../runtime/machines/events.js';
import { fire } from '../base/events.js';
import { faultStyles, ModelElement } from '../elements/model-element.js';
import { announceProblem, presetsOf } from './bound-form.js';
import { FormController, type Purpose } from './view/form-controller.js';
import { formStyles } from './view/styles.js';

/** The `detail` of `rl-send`. */
export interface SentByUser {
  readonly entity: Entity;
  readonly event: string;
  readonly args: Readonly<Record<string, unknown>>;
}

const styles = css`
  :host {
    position: relative;
    display: inline-block;
    max-width: 100%;
    vertical-align: top;
  }
  #reason.hint {
    margin-inline-end: 0.6rem;
  }
`;

/**
 * A button that sends an event to the entity that it is bound to, or a form if arguments are
 * missing. While the model would refuse the event, it is disabled, and shows the reason.
 *
 * @tag rl-event
 * @fires {CustomEvent<SentByUser>} rl-send - The event was sent, and taken.
 * @fires {CustomEvent<null>} rl-cancel - The user closed the form.
 * @fires {CustomEvent<RefusalNotice>} rl-refusal - The user tried, and the model refused.
 * @slot - The button's text, in place of the event's name.
 * @csspart form - The form round the fields and buttons.
 * @csspart field - Each argument, with its label and message.
 * @csspart label - Each label.
 * @csspart input - Each input.
 * @csspart message - Each fault, beside its field or at the foot.
 * @csspart popup - A picker's list.
 * @csspart option - Each item of that list.
 * @csspart actions - The row of buttons.
 * @csspart button - Each button with a text.
 * @csspart submit - The button that sends.
 * @csspart cancel - The button that closes the form.
 * @csspart reason - Why the event would be refused.
 * @cssprop [--rl-form-gap=0.9rem] - The space between fields.
 */
export class EventElement extends ModelElement {
  static readonly tag = 'rl-event';
  static override styles = [formStyles, faultStyles, styles];
  static override properties: PropertyDeclarations = {
    name: {},
    args: { attribute: false },
    collapsed: { type: Boolean },
    whenRefused: { attribute: 'when-refused' },
  };

  /** The event. */
  declare name: string | null;
  /** Arguments by name, for which it then does not ask. */
  declare args: Readonly<Record<string, unknown>> | null;
  /** Its form stays a button until that is pressed. */
  declare collapsed: boolean;
  /** `dim` makes a refusal's reason a tooltip. `hide` hides it in the wrong state, or from the wrong sender. */
  declare whenRefused: 'explain' | 'dim' | 'hide' | null;

  readonly #form = new FormController(this, {
    sending: (command) => (this.#sent = this.#describe(command)),
    done: () => this.#sent && fire<SentByUser>(this, 'rl-send', this.#sent),
    refused: (problem) => announceProblem(this, this.boundWorld, problem),
    cancelled: () => fire(this, 'rl-cancel', null),
  });
  #sent: SentByUser | null = null;

  constructor() {
    super();
    this.name = this.args = this.whenRefused = null;
    this.collapsed = false;
  }

  /** Moves the focus to the first field, or to the button. */
  override focus(): void {
    this.#form.focus();
  }

  protected override draw(): unknown {
    const { name: event, boundEntity: entity, boundWorld: world, wording } = this;
    if (!event) throw new TypeError('It needs the name of an event, as in name="lend"');
    const whenRefused = this.whenRefused ?? 'explain';
    if (!['explain', 'dim', 'hide'].includes(whenRefused)) {
      throw new TypeError(`when-refused is explain, dim or hide, not "${whenRefused}"`);
    }
    if (entity) eventNamed(instanceOf(entity), event);
    const purpose: Purpose | null = entity && { kind: 'send', id: entity.$id, event };
    this.#form.use(world && deskOf(world), purpose, {
      by: this.boundSender?.$id ?? null,
      presets: presetsOf(this.args, world),
    });
    return this.#form.render({ wording, isCollapsed: this.collapsed, whenRefused });
  }

  /** Before the step, which may delete the entity or its arguments. */
  #describe(command: Command): SentByUser | null {
    const entity = this.boundEntity;
    if (!entity || command.kind !== 'send') return null;
    const instance = instanceOf(entity);
    const event = eventNamed(instance, command.event);
    return {
      entity,
      event: event.name,
      args: argsFrom(instance.engine, event, command.args ?? {}),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-event': EventElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-send': CustomEvent<SentByUser>;
  }
}
