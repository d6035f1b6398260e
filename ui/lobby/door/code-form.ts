// `<rl-code-form>`.

import { css, html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import { describeRoom } from '../../../rooms/client/api.js';
import { codeIn } from '../address.js';
import { LobbyPart } from '../part.js';
import { lobbyStyles } from '../styles.js';
import { choose } from './choice.js';

const styles = css`
  .stack {
    gap: 0.35rem;
  }
  input.code {
    flex: 1;
    width: 6rem;
    text-transform: uppercase;
  }
`;

/**
 * Asks for a room's code, or its link, and goes to that room if there is one.
 *
 * @tag rl-code-form
 * @fires {CustomEvent<ChosenRoom>} rl-room - The room exists. Unless this is cancelled, the page goes to its link.
 * @csspart reason - Why there is no going there.
 */
export class CodeFormElement extends LobbyPart {
  static readonly tag = 'rl-code-form';
  static override styles = [lobbyStyles, styles];

  #reason: string | null = null;

  protected override render(): TemplateResult {
    return html`<form class="stack" @submit=${this.#submit}>
      <label for="code">${this.say('code')}</label>
      <div class="row">
        <input
          id="code"
          class="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          aria-describedby="reason"
          aria-invalid=${this.#reason ? 'true' : nothing}
          @input=${() => this.#complain(null)}
        />
        <button class="primary">${this.say('join')}</button>
      </div>
      ${this.reason(this.#reason)}
    </form>`;
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    const typed = this.renderRoot.querySelector('input')!.value.trim();
    if (!typed) return this.#complain(this.say('needsCode'));
    describeRoom({ url: this.url, code: codeIn(typed) ?? typed }).then(
      ({ code, game }) => choose(this, { code, game, isNew: false }, this.linkTo(code)),
      (error: unknown) => this.#complain(messageOf(error)),
    );
  };

  #complain(reason: string | null): void {
    this.#reason = reason;
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-code-form': CodeFormElement;
  }
}
