// What a file turned out to hold: a game to open, a fault to explain, or a collection to choose from.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { FileError } from '../../../games/file-error.js';
import { checkSize } from '../../../games/file-text.js';
import {
  faultyRecord,
  recordsIn,
  tryLoad,
  type FileRecord,
  type GameFiles,
  type ReadOptions,
} from '../../../games/game-files.js';
import { ReplayError } from '../../../games/replay.js';
import type { Wording } from '../../base/labels.js';
import { button } from './buttons.js';
import type { Source } from './filing.js';
import { speakerOf } from './labels.js';
import type { Modal, Sheet } from './modal.js';

const PAGE = 50;

export interface Opening<Game> {
  /** The file's. */
  readonly name: string;
  readonly host: ReactiveControllerHost;
  readonly modal: Modal;
  wording(): Wording;
  /** Controls that read the file again in another way. */
  options(): unknown;
  open(game: Game): void;
}

export async function recordsOf<Game>(
  files: Pick<GameFiles<Game>, 'read'>,
  source: Source,
  options: ReadOptions,
): Promise<FileRecord<Game>[]> {
  if (typeof source === 'string') return recordsIn(files, source, options);
  try {
    checkSize(source.size);
  } catch (error) {
    if (error instanceof FileError) return [faultyRecord(error)];
    throw error;
  }
  return recordsIn(files, new Uint8Array(await source.arrayBuffer()), options);
}

/** The reason may be the model's, after the move that it is about. Both can be translated. */
function faultText({ line, reason }: FileError, wording: Wording): string {
  const translated = reason.replace(
    /^(.*?: )?(.*)$/,
    (_, move = '', rule: string) => `${move as string}${wording.reason(rule)}`,
  );
  return line === null ? translated : speakerOf(wording)('faultAt', { line, reason: translated });
}

function openOrExplain<Game>(
  record: FileRecord<Game>,
  opening: Opening<Game>,
  title: string,
  back?: () => void,
): void {
  const loaded = tryLoad(record);
  if (loaded.ok) return opening.open(loaded.game);
  const { error } = loaded;
  const part = error instanceof ReplayError ? (error.game as Game) : null;
  opening.modal.show(() => {
    const say = speakerOf(opening.wording());
    const act = back ?? opening.modal.close;
    const body = html`<p class="fault" role="alert">${faultText(error, opening.wording())}</p>
      <p class="note">${say('unchanged')}</p>
      ${opening.options()}
      <div class="actions">
        ${part ? button({ text: say('openPart'), act: () => opening.open(part) }) : nothing}
        ${button({ text: say(back ? 'back' : 'ok'), primary: true, autofocus: true, act })}
      </div>`;
    return { title, body };
  });
}

class Collection<Game> {
  readonly #records: readonly FileRecord<Game>[];
  readonly #opening: Opening<Game>;
  /** By index, for the games that have been played through. */
  readonly #faults = new Map<number, FileError | null>();
  #filter = '';
  #matches: number[];
  #shown = PAGE;
  #isChecking = false;

  constructor(records: readonly FileRecord<Game>[], opening: Opening<Game>) {
    this.#records = records;
    this.#opening = opening;
    this.#matches = [...records.keys()];
  }

  readonly show = (): void => this.#opening.modal.show(this.#sheet);

  readonly #sheet: Sheet = () => {
    const { name, host } = this.#opening;
    const say = speakerOf(this.#opening.wording());
    const more = (): void => {
      this.#shown += PAGE;
      host.requestUpdate();
    };
    void this.#check();
    const body = html`<input
        type="search"
        autofocus
        aria-label=${say('filter')}
        placeholder=${say('filter')}
        .value=${this.#filter}
        @input=${this.#search}
      />
      <div class="entries">
        ${this.#matches.slice(0, this.#shown).map((index) => this.#entry(index))}
        ${this.#matches.length === 0 ? html`<p class="note">${say('noMatch')}</p>` : nothing}
        ${this.#matches.length > this.#shown ? button({ text: say('more'), act: more }) : nothing}
      </div>`;
    return { title: say('collection', { name, count: this.#records.length }), body };
  };

  #entry(index: number): TemplateResult {
    const wording = this.#opening.wording();
    const say = speakerOf(wording);
    const record = this.#records[index]!;
    const fault = this.#faults.get(index);
    const title = say('gameNotOpened', { number: index + 1 });
    return html`<button
      type="button"
      class="entry"
      @click=${() => openOrExplain(record, this.#opening, title, this.show)}
    >
      <span>${index + 1}. ${record.title || say('untitled', { line: record.line })}</span>
      ${fault ? html`<small class="doubt">${faultText(fault, wording)}</small>` : nothing}
    </button>`;
  }

  readonly #search = ({ target }: Event): void => {
    this.#filter = (target as HTMLInputElement).value;
    const words = this.#filter.toLowerCase().split(/\s+/);
    this.#matches = [...this.#records.keys()].filter((index) => {
      const text = `${index + 1}. ${this.#records[index]!.title ?? ''}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    this.#shown = PAGE;
    this.#opening.host.requestUpdate();
  };

  /** Plays through the games that are listed, one in each task, so that the page stays lively. */
  async #check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      const index = this.#matches.slice(0, this.#shown).find((one) => !this.#faults.has(one));
      if (index === undefined || !this.#opening.modal.isShowing(this.#sheet)) break;
      const loaded = tryLoad(this.#records[index]!);
      this.#faults.set(index, loaded.ok ? null : loaded.error);
      if (!loaded.ok) this.#opening.host.requestUpdate();
    }
    this.#isChecking = false;
  }
}

export function offer<Game>(records: readonly FileRecord<Game>[], opening: Opening<Game>): void {
  if (records.length > 1) return new Collection(records, opening).show();
  const title = speakerOf(opening.wording())('notOpened', { name: opening.name });
  openOrExplain(records[0]!, opening, title);
}
