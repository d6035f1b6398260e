// What the runtime keeps for one entity. Every instance has the same shape, whatever its class.

import type { Entity } from '../entity.js';
import type { Mailbox } from '../machines/mailbox.js';
import { resetWatches } from '../machines/watches.js';
import type { ModelClass } from '../model/class.js';
import { ALIVE_SLOT, type End } from '../model/members.js';
import { wording } from '../refusal.js';
import type { Engine } from '../step/engine.js';
import { recheckOwn, resetChecks } from '../step/invariants.js';
import { forgetDerived } from '../tracking/derived.js';
import { invalidate, reading } from '../tracking/tracker.js';
import type { Chain } from './chain.js';
import { SlotCell } from './slot-cell.js';

export class Instance {
  readonly engine: Engine;
  readonly type: ModelClass;
  readonly slots: unknown[];
  /** By slot, for those that something has watched. */
  cells: (SlotCell | null)[] | null = null;
  /** What `ALIVE_SLOT` holds, where it is quicker to reach. */
  alive = false;
  readonly entity: Entity;
  readonly id: number;
  underConstruction = false;
  /** The events that wait while it is in mid-transition; null when it is not. */
  mailbox: Mailbox | 'empty' | null = null;
  /** Who points here along one-way associations, by hidden end. */
  referrers: Map<End, Chain> | null = null;
  /** Whether its class's extent lists it, as it may for a while after its deletion. */
  isListed = false;
  /** Its deletion has begun, so code that runs meanwhile cannot begin it again. */
  isBeingDeleted = false;

  constructor(engine: Engine, type: ModelClass, id: number) {
    this.engine = engine;
    this.type = type;
    this.id = id;
    this.slots = type.blankSlots.slice();
    this.entity = new (type.entity as unknown as new (instance: Instance) => Entity)(this);
  }

  get label(): string {
    return `${this.type.name}#${wording.idOf?.(this) ?? this.id}`;
  }

  /** A slot's value, noted for whoever is tracking reads. */
  read(slot: number): unknown {
    reading.watcher?.readSlot(this, slot);
    return this.slots[slot];
  }

  cell(slot: number): SlotCell {
    return this.cells?.[slot] ?? this.#newCell(slot);
  }

  /** Writes a slot. Only the journal calls this, so that every write can be undone. */
  store(slot: number, value: unknown): void {
    if (!this.type.isIndexed[slot]) this.slots[slot] = value;
    else {
      this.engine.lookups.withdraw(this, slot);
      this.slots[slot] = value;
      this.engine.lookups.enter(this, slot);
    }
    this.changed(slot);
  }

  /** As `store`, for whether it exists. */
  storeAlive(alive: boolean): void {
    const isIndexed = this.type.lookups.length > 0;
    if (isIndexed) this.engine.lookups.withdraw(this, ALIVE_SLOT);
    this.slots[ALIVE_SLOT] = this.alive = alive;
    if (isIndexed) this.engine.lookups.enter(this, ALIVE_SLOT);
    resetChecks(this);
    resetWatches(this);
    forgetDerived(this);
    this.changed(ALIVE_SLOT);
  }

  changed(slot: number): void {
    const cell = this.cells?.[slot];
    if (cell) invalidate(cell);
    if (this.type.invariants.length > 0) recheckOwn(this, slot);
  }

  #newCell(slot: number): SlotCell {
    const cells = (this.cells ??= this.type.blankCells.slice());
    return (cells[slot] = new SlotCell(this.slots, slot, this.type.endAt[slot]?.many ?? false));
  }
}
