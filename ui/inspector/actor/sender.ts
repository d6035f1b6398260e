// `<rl-inspector-sender>`: sends events to an XState actor.

import { css, html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import { RuleloomElement } from '../../base/element.js';
import { button } from '../parts/buttons.js';
import { shared } from '../parts/styles.js';
import type { ForeignActor } from '../subject.js';

/** A bare type, or a JSON object that has one. */
function eventOf(text: string): { readonly type: string } {
  if (!text) throw new Error('Write the type of an event, or an event as JSON');
  if (!text.startsWith('{')) return { type: text };
  const event = JSON.parse(text) as { type?: unknown };
  if (typeof event.type !== 'string') throw new Error('An event needs a "type" that is text');
  return { ...event, type: event.type };
}

export class SenderElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-sender';
  static override properties = { actor: { attribute: false, hasChanged: () => true } };
  static override styles = [
    shared,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      .known,
      form {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
      }
    `,
  ];

  declare actor: ForeignActor;

  #complaint: string | null = null;

  protected override render(): TemplateResult {
    const { chart, moments, send, status } = this.actor;
    if (status !== 'active') return html`<p class="faint">It takes no more events.</p>`;
    if (!send) return html`<p class="faint">Its connection carries no events back to it.</p>`;
    const active = new Set(['', ...(moments.at(-1)?.active ?? [])]);
    const transitions = chart?.transitions ?? [];
    const known = [...new Set(transitions.flatMap(({ event }) => event ?? []))].map((type) => {
      const enabled = transitions.some(({ event, from }) => event === type && active.has(from));
      const hint = enabled ? null : 'No active state takes it';
      const act = (): void => this.#send(() => ({ type }));
      return button({ text: type, kind: 'plain', enabled, hint, act });
    });
    return html`${known.length > 0 ? html`<div class="known">${known}</div>` : nothing}
      <form @submit=${this.#submit}>
        <input
          class="grow mono"
          aria-label="Event, as a type or as JSON"
          placeholder='{ "type": "…" }'
          autocomplete="off"
          spellcheck="false"
        />
        <button>Send</button>
      </form>
      ${this.#complaint && html`<p class="problem" role="alert">${this.#complaint}</p>`}`;
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    this.#send(() => eventOf(this.renderRoot.querySelector('input')!.value.trim()));
  };

  #send(event: () => { readonly type: string }): void {
    try {
      this.actor.send?.(event());
      this.#complaint = null;
      this.dispatchEvent(new Event('rl-sent'));
    } catch (error) {
      this.#complaint = `It was not sent. ${messageOf(error)}`;
    }
    this.requestUpdate();
  }
}
