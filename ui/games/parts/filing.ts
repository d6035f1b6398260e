// Opens a game from a file, by the picker, a drop or pasted text, and saves it to one. It knows
// no game.

import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { GameFiles } from '../../../games/game-files.js';
import { messageOf } from '../../../runtime/values/message.js';
import type { Wording } from '../../base/labels.js';
import { button } from './buttons.js';
import { speakerOf, type Say } from './labels.js';
import { Modal, type Sheet } from './modal.js';
import { offer, recordsOf } from './records.js';

export interface FormatChoice<Format> {
  readonly format: Format;
  readonly fileName: string;
  readonly title: string;
  readonly about: string;
}

export interface Cabinet<Game, Format extends string> {
  /** Such as `() => import('games/checkers/files.js')`. */
  files(): Promise<{ readonly files: GameFiles<Game, Format> }>;
  /** With only one, saving asks nothing. */
  formats(): readonly FormatChoice<Format>[];
  /** The game to save. */
  game(): Game | null;
  /** False in a room, whose game is the server's. */
  canOpen(): boolean;
  open(game: Game): void;
  wording(): Wording;
  /** An example of text to paste. Without it, **Open** goes straight to the picker. */
  readonly example?: string;
  /** The words for the option of `ReadOptions`, in a game that has it. */
  mirrorLabel?(): string;
}

/** A file that the player chose, or text that they pasted. */
export type Source = File | string;

export class Filing<Game, Format extends string> {
  readonly #host: ReactiveElement;
  readonly #cabinet: Cabinet<Game, Format>;
  readonly #modal: Modal;
  readonly #picker = createRef<HTMLInputElement>();
  readonly #pasted = createRef<HTMLTextAreaElement>();
  #isMirrored = false;
  /** Reading takes a while, and only the file that was chosen last may be opened. */
  #readings = 0;

  constructor(host: ReactiveElement, cabinet: Cabinet<Game, Format>) {
    this.#host = host;
    this.#cabinet = cabinet;
    this.#modal = new Modal(host);
  }

  /** **Open**, where a game can be opened, and **Save**. */
  buttons(): TemplateResult {
    const say = this.#say;
    const open = button({ icon: 'open', text: say('open'), act: this.open });
    const save = button({ icon: 'save', text: say('save'), act: this.save });
    return html`${this.#cabinet.canOpen() ? open : nothing}${save}`;
  }

  /** The picker, the dialog, and the sign for a drop. Draw it once, after the rest. */
  render(isFileOver: boolean): TemplateResult {
    const say = this.#say;
    return html`<input type="file" hidden ${ref(this.#picker)} @change=${this.#picked} />
      ${isFileOver ? html`<div class="drop"><p>${say('drop')}</p></div>` : nothing}
      ${this.#modal.render(this.#cabinet.wording())}`;
  }

  readonly open = (): void => {
    if (this.#cabinet.example) this.#modal.show(this.#openSheet);
    else this.#pick();
  };

  readonly save = (): void => {
    const [first, second] = this.#cabinet.formats();
    if (first && !second) void this.#write(first);
    else this.#modal.show(this.#saveSheet);
  };

  get #say(): Say {
    return speakerOf(this.#cabinet.wording());
  }

  readonly #pick = (): void => this.#picker.value?.click();

  readonly #picked = (): void => {
    const picker = this.#picker.value!;
    const file = picker.files?.[0];
    // The same file may be chosen again, once it has been mended.
    picker.value = '';
    if (file) void this.read(file);
  };

  readonly #openSheet: Sheet = () => {
    const say = this.#say;
    const openPasted = (): void => void this.read(this.#pasted.value?.value ?? '');
    const body = html`${this.#mirrorOption()}
      ${button({ icon: 'open', text: say('chooseFile'), primary: true, autofocus: true, act: this.#pick })}
      <p class="note">${say('orDrop')}</p>
      <label class="stacked">
        ${say('paste')}
        <textarea
          rows="3"
          spellcheck="false"
          placeholder=${this.#cabinet.example ?? nothing}
          ${ref(this.#pasted)}
        ></textarea>
      </label>
      ${button({ text: say('openPasted'), act: openPasted })}`;
    return { title: say('openTitle'), body };
  };

  #mirrorOption(changed?: () => void): unknown {
    const label = this.#cabinet.mirrorLabel?.();
    if (!label) return nothing;
    const toggle = ({ target }: Event): void => {
      this.#isMirrored = (target as HTMLInputElement).checked;
      changed?.();
    };
    return html`<label class="check">
      <input type="checkbox" .checked=${this.#isMirrored} @change=${toggle} /> ${label}
    </label>`;
  }

  readonly #saveSheet: Sheet = () => {
    const choices = this.#cabinet
      .formats()
      .map(
        (choice, index) =>
          html`<button
            type="button"
            class="entry"
            ?autofocus=${index === 0}
            @click=${() => this.#write(choice)}
          >
            <span>${choice.title}</span> <small>${choice.about}</small>
          </button>`,
      );
    return { title: this.#say('saveTitle'), body: choices };
  };

  async read(source: Source): Promise<void> {
    const reading = ++this.#readings;
    const cabinet = this.#cabinet;
    const name = typeof source === 'string' ? this.#say('pasted') : source.name;
    try {
      const { files } = await cabinet.files();
      const records = await recordsOf(files, source, { mirrored: this.#isMirrored });
      if (reading !== this.#readings || !cabinet.canOpen()) return;
      offer(records, {
        name,
        host: this.#host,
        modal: this.#modal,
        wording: () => cabinet.wording(),
        options: () => this.#mirrorOption(() => void this.read(source)),
        open: (game) => {
          this.#modal.close();
          cabinet.open(game);
        },
      });
    } catch (error) {
      this.#fail(this.#say('notOpened', { name }), error);
    }
  }

  async #write({ format, fileName }: FormatChoice<Format>): Promise<void> {
    try {
      const { files } = await this.#cabinet.files();
      const game = this.#cabinet.game();
      this.#modal.close();
      if (game) download(this.#host.ownerDocument, fileName, files.write[format](game));
    } catch (error) {
      this.#fail(this.#say('notSaved'), error);
    }
  }

  /** For what is no fault of a file's text: a folder was dropped, or the network is down. */
  #fail(title: string, error: unknown): void {
    const message = messageOf(error);
    this.#modal.show(() => ({ title, body: html`<p class="fault" role="alert">${message}</p>` }));
  }
}

function download(owner: Document, fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(owner.createElement('a'), { href, download: fileName }).click();
  // Some browsers fetch the address only after the player has said where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
