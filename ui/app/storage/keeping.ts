// Ties a keeper to an element: to `localStorage`, to other tabs, and to being in the page or not.

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Model } from 'ruleloom/runtime';
import { Slot } from '../../../runtime/snapshot/slot.js';
import { chooseFile, readSave, type OfferedFile } from './file.js';
import { Keeper, type KeeperListener } from './keeper.js';

/** Those whose elements are in a page. No `storage` event tells them of one another. */
const awake = new Set<Keeper>();

/** A second app of one model in a page gets a key of its own. */
function defaultKey({ name }: Model): string {
  const taken = new Set([...awake].map(({ slot }) => slot?.key));
  for (let number = 1; ; number++) {
    const key = `ruleloom.app.${name}${number > 1 ? `.${number}` : ''}`;
    if (!taken.has(key)) return key;
  }
}

export interface KeepingListener extends Pick<KeeperListener, 'opened' | 'failed'> {
  /** The world is a file's, which does not carry on from the last one. */
  replaced(): void;
}

export class Keeping implements ReactiveController {
  keeper: Keeper | null = null;
  /** A file that the user has chosen, and has yet to answer for. */
  offer: OfferedFile | null = null;
  readonly #host: ReactiveElement;
  readonly #listener: KeeperListener;
  readonly #replaced: () => void;
  #givenKey: string | null = null;
  #listening: AbortController | null = null;
  #download: string | null = null;

  constructor(host: ReactiveElement, listener: KeepingListener) {
    this.#replaced = () => listener.replaced();
    this.#host = host;
    this.#listener = {
      ...listener,
      changed: () => host.requestUpdate(),
      saved: () => {
        for (const other of awake) if (other.slot?.key === this.keeper?.slot?.key) other.catchUp();
      },
    };
    host.addController(this);
  }

  /** `key` is null for the default, and empty to keep nothing. */
  use(model: Model | null, key: string | null): void {
    const isSame = model === (this.keeper?.model ?? null) && key === this.#givenKey;
    if (isSame || !this.#host.isConnected) return;
    this.hostDisconnected();
    this.keeper?.dispose();
    this.#givenKey = key;
    this.keeper = model && new Keeper(model, this.#slot(key ?? defaultKey(model)), this.#listener);
    this.hostConnected();
  }

  hostConnected(): void {
    const { keeper } = this;
    const view = this.#host.ownerDocument.defaultView;
    if (!keeper || !view) return;
    this.#listening = new view.AbortController();
    const { signal } = this.#listening;
    for (const type of ['storage', 'pageshow']) {
      view.addEventListener(type, () => keeper.catchUp(), { signal });
    }
    for (const type of ['pagehide', 'visibilitychange']) {
      view.addEventListener(type, () => keeper.save(), { signal });
    }
    awake.add(keeper);
    keeper.wake();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.offer = null;
    this.#revoke();
    if (!this.keeper) return;
    this.keeper.sleep();
    awake.delete(this.keeper);
  }

  /** Hands the user the save as a file. */
  download(): void {
    if (!this.keeper) return;
    this.#revoke();
    const link = this.#host.ownerDocument.createElement('a');
    const file = new Blob([this.keeper.text], { type: 'application/json' });
    link.href = this.#download = URL.createObjectURL(file);
    link.download = `${this.keeper.model.name}.json`;
    link.click();
  }

  /** Lets the user choose a save, and opens it at once if there is nothing to ask. */
  async upload(): Promise<void> {
    const { keeper } = this;
    const file = await chooseFile(this.#host.ownerDocument);
    const offer = file && keeper && (await readSave(file, keeper));
    if (!offer || keeper !== this.keeper || !this.#host.isConnected) return;
    this.offer = offer;
    if (!offer.obstacle && !keeper.hasData) this.answer(true);
    this.#host.requestUpdate();
  }

  answer(isAccepted: boolean): void {
    const { offer } = this;
    this.offer = null;
    this.#host.requestUpdate();
    if (!offer || !isAccepted) return;
    this.keeper?.replace(offer.text);
    this.#replaced();
  }

  #revoke(): void {
    if (this.#download) URL.revokeObjectURL(this.#download);
    this.#download = null;
  }

  #slot(key: string): Slot | null {
    // Where storage is blocked, even naming it throws.
    const storage = (): Storage => this.#host.ownerDocument.defaultView!.localStorage;
    const access = {
      getItem: (name: string) => storage().getItem(name),
      setItem: (name: string, text: string) => storage().setItem(name, text),
    };
    return key ? new Slot(access, key) : null;
  }
}
