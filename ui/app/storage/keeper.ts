// Keeps a model's world in a slot: opens it, saves each step, and follows what other tabs save.

import type { Model, World } from 'ruleloom/runtime';
import type { Slot } from '../../../runtime/snapshot/slot.js';
import { messageOf } from '../../../runtime/values/message.js';
import { engineOf } from '../../../runtime/world.js';
import { StandbyClock } from '../../elements/standby-clock.js';
import { decode, encode, type Obstacle } from './format.js';

export type Trouble =
  /** There is no world until the user has chosen what to do. */
  | { readonly kind: 'unopened'; readonly text: string; readonly obstacle: Obstacle }
  /** `reason` is null if storage is at fault. */
  | { readonly kind: 'unsaved'; readonly reason: string | null }
  | { readonly kind: 'conflict' };

export interface KeeperListener {
  /** The world or the trouble has changed. */
  changed(): void;
  opened(world: World, isNew: boolean): void;
  saved(): void;
  /** Of a timer or an activity. */
  failed(error: unknown): void;
}

/** Saving a large world takes a while, so it is given at most about a tenth of the time. */
const REST_PER_COST = 10;
const LONGEST_REST = 2000;

/** Knows which steps are its own doing. Another tab makes those too, so they are no conflict. */
class TellingClock extends StandbyClock {
  isFiring = false;

  override setTimeout(callback: () => void, milliseconds: number): unknown {
    return super.setTimeout(() => {
      this.isFiring = true;
      try {
        callback();
      } finally {
        this.isFiring = false;
      }
    }, milliseconds);
  }
}

export class Keeper {
  readonly model: Model;
  readonly slot: Slot | null;
  world: World | null = null;
  trouble: Trouble | null = null;
  readonly #listener: KeeperListener;
  readonly #clock = new TellingClock();
  readonly #options = { clock: this.#clock, onError: (e: unknown) => this.#listener.failed(e) };
  #unsaved: 'nothing' | 'timers' | 'work' = 'nothing';
  #isAwake = false;
  #timeout: ReturnType<typeof setTimeout> | undefined;
  #cost = 0;

  /** Without a slot, nothing is kept. */
  constructor(model: Model, slot: Slot | null, listener: KeeperListener) {
    this.model = model;
    this.slot = slot;
    this.#listener = listener;
  }

  /** Opens the save, or takes up where `sleep` left off. What fell due meanwhile fires. */
  wake(): void {
    this.#isAwake = true;
    this.catchUp();
    if (!this.world && !this.trouble) this.#adopt(this.model.createWorld(this.#options), true);
    this.#clock.wake();
    this.save();
  }

  /** Saves, and leaves no timer running. */
  sleep(): void {
    this.save();
    this.#isAwake = false;
    this.#clock.sleep();
  }

  dispose(): void {
    this.sleep();
    this.world?.dispose();
  }

  /** Opens what another tab has saved, unless that would drop unsaved work. */
  catchUp(): void {
    const text = this.slot?.news() ?? null;
    if (text === null) return;
    if (this.#unsaved === 'work') this.#tell({ kind: 'conflict' });
    else this.#open(text, false);
  }

  save(): void {
    clearTimeout(this.#timeout);
    this.#timeout = undefined;
    if (!this.#isAwake || this.#unsaved === 'nothing') return;
    if (this.slot?.news() != null) return this.catchUp();
    const started = performance.now();
    try {
      const isSaved = this.slot?.write(this.text) ?? true;
      if (isSaved) this.#unsaved = 'nothing';
      this.#tell(isSaved ? null : { kind: 'unsaved', reason: null });
      if (isSaved) this.#listener.saved();
    } catch (error) {
      this.#tell({ kind: 'unsaved', reason: messageOf(error) });
    }
    this.#cost = performance.now() - started;
  }

  /** The save that did not open, or else the world as a save. */
  get text(): string {
    return this.trouble?.kind === 'unopened' ? this.trouble.text : encode(this.model, this.world!);
  }

  /** Goes on from a save that did not open, which is first copied to a spare key. */
  recover(how: 'what fits' | 'afresh'): void {
    if (this.trouble?.kind !== 'unopened') return;
    const { text } = this.trouble;
    this.slot?.preserve(text);
    if (how === 'what fits') this.#open(text, true);
    else this.#adopt(this.model.createWorld(this.#options), true);
    this.#unsaved = 'work';
    this.save();
  }

  /** Ends a conflict. The side that loses is copied to a spare key. */
  settle(winner: 'mine' | 'theirs'): void {
    const { slot } = this;
    const theirs = slot?.news() ?? null;
    if (slot && theirs !== null && winner === 'theirs') {
      slot.preserve(this.text);
      slot.write(null);
      return this.#open(theirs, false);
    }
    if (theirs !== null) {
      slot?.preserve(theirs);
      slot?.acknowledge(theirs);
    }
    this.save();
  }

  /** Whether `replace` would put anything aside. */
  get hasData(): boolean {
    return !!this.world && engineOf(this.world).extents.youngest() !== undefined;
  }

  /** What keeps a file's text from opening whole. It changes nothing. */
  examine(text: string): Obstacle | null {
    const { world, obstacle } = decode(this.model, text, { clock: new StandbyClock() });
    world?.dispose();
    return obstacle;
  }

  /** Goes on from what fits of a file. What was here is first copied to a spare key. */
  replace(text: string): void {
    const { world } = decode(this.model, text, this.#options);
    if (!world) return;
    const theirs = this.slot?.news() ?? null;
    if (theirs !== null) {
      this.slot?.preserve(theirs);
      this.slot?.acknowledge(theirs);
    }
    try {
      if (this.hasData || !this.world) this.slot?.preserve(this.text);
    } catch {
      // A world that cannot be saved has no text, and the user has been told so.
    }
    this.#adopt(world, false);
    this.#unsaved = 'work';
    this.save();
  }

  #open(text: string, acceptsLoss: boolean): void {
    this.slot?.acknowledge(text);
    const { world, obstacle } = decode(this.model, text, this.#options);
    if (world && (acceptsLoss || !obstacle)) return this.#adopt(world, false);
    world?.dispose();
    this.world?.dispose();
    this.world = null;
    this.#unsaved = 'nothing';
    this.#tell({ kind: 'unopened', text, obstacle: obstacle! });
  }

  #adopt(world: World, isNew: boolean): void {
    this.world?.dispose();
    this.world = world;
    this.#unsaved = 'nothing';
    if (this.slot) world.subscribe(() => this.#stepped());
    this.#tell(null);
    this.#listener.opened(world, isNew);
  }

  #stepped(): void {
    if (this.#unsaved !== 'work') this.#unsaved = this.#clock.isFiring ? 'timers' : 'work';
    if (!this.#isAwake) return;
    const rest = Math.min(this.#cost * REST_PER_COST, LONGEST_REST);
    this.#timeout ??= setTimeout(() => this.save(), rest);
  }

  #tell(trouble: Trouble | null): void {
    this.trouble = trouble;
    this.#listener.changed();
  }
}
