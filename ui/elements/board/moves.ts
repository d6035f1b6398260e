// A world's options as moves on a board: the cells to pick, then whatever else is to be chosen.

import type { Entity } from 'ruleloom/runtime';
import { entitiesOf } from '../../../runtime/desk/names.js';
import { instanceOf } from '../../../runtime/entity.js';
import type { ValueType } from '../../../runtime/model/definition.js';
import type { ModelEvent } from '../../../runtime/model/members.js';
import { isSame } from '../../../runtime/values/plain.js';
import { engineOf } from '../../../runtime/world.js';
import { classHeld } from '../members.js';
import type { Grid } from './grid.js';

/** The `detail` of `rl-move`. */
export interface BoardMove {
  /** It took the event. */
  readonly entity: Entity;
  readonly event: string;
  readonly args: Readonly<Record<string, unknown>>;
}

/** An event that the board sends, and an entity that it may go to. */
export interface Address {
  readonly entity: Entity;
  readonly event: ModelEvent;
  /** The first cell to pick, if the event is that of a cell or a piece. */
  readonly cell: Entity | null;
}

export type Pick =
  | { readonly kind: 'cell'; readonly value: Entity }
  | { readonly kind: 'event'; readonly value: string }
  | {
      readonly kind: 'argument';
      readonly value: unknown;
      readonly name: string;
      readonly type: ValueType;
    };

/** A pick that is made below the board. */
export type Choice = Exclude<Pick, { kind: 'cell' }>;

export interface Move {
  readonly address: Address;
  readonly args: BoardMove['args'];
  readonly picks: readonly Pick[];
}

/** Without `names`, those of `owner`'s events that take an entity. */
export function addressesOf(grid: Grid, owner: Entity | null, names: readonly string[]): Address[] {
  const world = grid.cells[0]?.$world;
  if (!world) return [];
  const events = owner ? instanceOf(owner).type.events : new Map<string, ModelEvent>();
  const ownAddress = (event: ModelEvent): Address => ({ entity: owner!, event, cell: null });
  if (names.length === 0) {
    return [...events.values()]
      .filter(({ parameters }) => parameters.some(({ type }) => classHeld(type)))
      .map(ownAddress);
  }

  const classes = [...engineOf(world).classes.byName.values()];
  return names.flatMap((name) => {
    if (events.has(name)) return [ownAddress(events.get(name)!)];
    const takers = classes.filter((type) => type.events.has(name));
    if (takers.length === 0) {
      const known = [...new Set(classes.flatMap((type) => [...type.events.keys()]))];
      throw new TypeError(`The model has no event "${name}". It has ${known.join(', ') || 'none'}`);
    }
    return [...new Set(takers.flatMap((type) => entitiesOf(world, type.name)))]
      .map((entity) => ({
        entity,
        event: instanceOf(entity).type.events.get(name)!,
        cell: grid.cellOf(entity),
      }))
      .filter(({ cell }) => cell);
  });
}

function moveOf(grid: Grid, address: Address, args: Move['args']): Move {
  const { event } = address;
  const cells = [address.cell, ...event.parameters.map(({ name }) => grid.cellOf(args[name]))];
  const picks: Pick[] = [
    ...cells.filter((cell) => cell !== null).map((value) => ({ kind: 'cell', value }) as const),
    { kind: 'event', value: event.name },
    // Two pieces may stand on one cell, so these too may be left to choose.
    { kind: 'argument', name: event.name, type: 'Unknown', value: address.entity },
    ...event.parameters.map(
      ({ name, type }) => ({ kind: 'argument', name, type, value: args[name] }) as const,
    ),
  ];
  return { address, args, picks };
}

/** Those options that name at least one cell or piece. */
export function movesOf(grid: Grid, addresses: readonly Address[], by: Entity | null): Move[] {
  return addresses
    .flatMap((address) => {
      const { entity, event } = address;
      return entity.$world
        .options(entity, { by, event: event.name })
        .filter(({ open }) => !open)
        .map(({ args }) => moveOf(grid, address, args));
    })
    .filter(({ picks }) => picks[0]!.kind === 'cell');
}

function isSamePick(a: Pick, b: Pick | undefined): boolean {
  return a.kind === b?.kind && isSame(a.value, b.value);
}

/** A move in the making. */
export class Draft {
  readonly picks: readonly Pick[];
  /** The moves that start with its picks. */
  readonly moves: readonly Move[];
  /** The cells picked so far, and those that may follow. */
  readonly cells: readonly Entity[];
  readonly targets = new Set<Entity>();
  /** What else may follow. */
  readonly choices: Choice[] = [];

  constructor(moves: readonly Move[], picks: readonly Pick[] = []) {
    this.picks = picks;
    this.moves = moves.filter((move) =>
      picks.every((pick, at) => isSamePick(pick, move.picks[at])),
    );
    this.cells = picks.flatMap((pick) => (pick.kind === 'cell' ? [pick.value] : []));
    for (const { picks: all } of this.moves) {
      const next = all[picks.length];
      if (next?.kind === 'cell') this.targets.add(next.value);
      else if (next && !this.choices.some((one) => isSamePick(one, next))) this.choices.push(next);
    }
  }

  /** The move, once nothing is left to pick. */
  get finished(): Move | null {
    return this.moves.find(({ picks }) => picks.length === this.picks.length) ?? null;
  }

  /** It also makes each further choice that has only one answer. */
  with(pick: Pick): Draft {
    const next = new Draft(this.moves, [...this.picks, pick]);
    const isForced = next.targets.size === 0 && next.choices.length === 1;
    return isForced ? next.with(next.choices[0]!) : next;
  }
}
