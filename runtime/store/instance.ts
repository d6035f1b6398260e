// What the runtime keeps for one entity. Every instance has the same shape, whatever its class.

import type { Entity } from '../entity.js';
import { EMPTY_AGENDA } from '../machines/agenda.js';
import type { Mailbox } from '../machines/mailbox.js';
import { resetWatches } from '../machines/watches.js';
import type { ModelClass } from '../model/class.js';
import { AGENDA_SLOT, ALIVE_SLOT, type End } from '../model/members.js';
import { wording } from '../refusal.js';
import type { Engine } from '../step/engine.js';
import { recheckOwn, resetChecks } from '../step/invariants.js';
import { forgetDerived } from '../tracking/derived.js';
import { Cell, invalidate, reading } from '../tracking/tracker.js';
import { Chain, type Link } from './chain.js';

export class Instance {
  readonly engine: Engine;
  readonly type: ModelClass;
  readonly id: number;
  readonly entity: Entity;
  readonly slots: unknown[];
  /** By slot, for those that something has watched. */
  cells: (Cell | undefined)[] | null = null;
  /** Who points here along one-way associations, by hidden end. */
  referrers: Map<End, Chain> | null = null;
  /** Its place among the entities of its class. */
  extentLink: Link | null = null;
  /** The events that wait while it is in mid-transition; null when it is not. */
  mailbox: Mailbox | null = null;
  underConstruction = false;
  /** Its deletion has begun, so code that runs meanwhile cannot begin it again. */
  isBeingDeleted = false;

  constructor(engine: Engine, type: ModelClass, id: number) {
    this.engine = engine;
    this.type = type;
    this.id = id;
    this.slots = new Array<unknown>(type.slotCount).fill(null);
    this.slots[ALIVE_SLOT] = false;
    this.slots[AGENDA_SLOT] = EMPTY_AGENDA;
    this.entity = new (type.entity as unknown as new (instance: Instance) => Entity)(this);
  }

  get alive(): boolean {
    return this.slots[ALIVE_SLOT] === true;
  }

  get label(): string {
    return `${this.type.name}#${wording.idOf?.(this) ?? this.id}`;
  }

  /** A slot's value, noted for whoever is tracking reads. */
  read(slot: number): unknown {
    reading.watcher?.readSlot(this, slot);
    return this.slots[slot];
  }

  cell(slot: number): Cell {
    this.cells ??= [];
    return (this.cells[slot] ??= new Cell(() => {
      const value = this.slots[slot];
      if (value instanceof Chain) return value.size === 0 ? null : value.entities();
      return value;
    }));
  }

  /** Writes a slot. Only the journal calls this, so that every write can be undone. */
  store(slot: number, value: unknown): void {
    const indexed = this.type.lookups.length > 0;
    if (indexed) this.engine.lookups.withdraw(this, slot);
    this.slots[slot] = value;
    if (indexed) this.engine.lookups.enter(this, slot);
    if (slot === ALIVE_SLOT) {
      resetChecks(this);
      resetWatches(this);
      forgetDerived(this);
    }
    this.changed(slot);
  }

  changed(slot: number): void {
    const cell = this.cells?.[slot];
    if (cell) invalidate(cell);
    recheckOwn(this, slot);
  }
}
