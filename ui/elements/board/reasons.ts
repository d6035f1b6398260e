// Asks the model why a cell is no legal target, by attempting the move that was meant.

import type { Entity } from 'ruleloom/runtime';
import { entitiesOf } from '../../../runtime/desk/names.js';
import { problemOf } from '../../../runtime/desk/problems.js';
import { instanceOf } from '../../../runtime/entity.js';
import { valuesOf } from '../../../runtime/machines/candidates.js';
import { sendOrRefuse } from '../../../runtime/machines/refusals.js';
import type { ParameterDefinition, ValueType } from '../../../runtime/model/definition.js';
import type { Refusal } from '../../../runtime/refusal.js';
import { classHeld } from '../members.js';
import type { Grid } from './grid.js';
import type { Address, Move } from './moves.js';

/** How many values are tried for a cell that has not been picked yet. */
const MOST_GUESSES = 400;

export interface Question {
  readonly grid: Grid;
  readonly addresses: readonly Address[];
  /** The legal moves that start with all but the last of `cells`. */
  readonly near: readonly Move[];
  readonly cells: readonly Entity[];
  readonly by: Entity | null;
}

function isList(type: ValueType): boolean {
  return (
    typeof type === 'object' && ('list' in type || ('optional' in type && isList(type.optional)))
  );
}

/** The cells or pieces that a parameter can take; none if it takes something else. */
function piecesFor({ type }: ParameterDefinition, { entity }: Address, grid: Grid): Entity[] {
  const name = isList(type) ? null : classHeld(type);
  return name ? entitiesOf(entity.$world, name).filter((one) => grid.cellOf(one)) : [];
}

/** Any value of the right type, for a choice that would have come later. */
function standIn(
  { name, type }: ParameterDefinition,
  address: Address,
  near: readonly Move[],
): unknown {
  const legal = near.find((move) => move.address.event === address.event);
  if (legal) return legal.args[name];
  if (isList(type)) return [];
  const values = valuesOf(type, instanceOf(address.entity).engine);
  return values ? values[0] : type === 'String' ? '' : 0;
}

function refusalOf(
  { entity, event }: Address,
  args: Move['args'],
  by: Entity | null,
): Refusal | null {
  const world = entity.$world;
  const send = (): unknown => sendOrRefuse(instanceOf(entity), event, args);
  return world.attempt(() => (by ? world.as(by, send) : send())).refusal ?? null;
}

function reasonAt(address: Address, { grid, near, cells, by }: Question): Refusal | null {
  const left = [...cells];
  if (address.cell && address.cell !== left.shift()) return null;
  const args: Record<string, unknown> = {};
  const unpicked = new Map<string, readonly Entity[]>();
  for (const parameter of address.event.parameters) {
    const { name } = parameter;
    const pieces = piecesFor(parameter, address, grid);
    const cell = pieces.length > 0 ? left.shift() : null;
    if (cell === undefined) unpicked.set(name, pieces);
    if (cell === null) args[name] = standIn(parameter, address, near);
    else args[name] = cell ? pieces.find((piece) => grid.cellOf(piece) === cell) : pieces[0];
    if (args[name] === undefined) return null;
  }
  if (left.length > 0) return null;

  // A reason that is about a guess says nothing of what was picked.
  const parameters = [...unpicked.keys()];
  const [name, guesses] = [...unpicked][0] ?? [];
  const trials = guesses?.slice(0, MOST_GUESSES).map((guess) => ({ ...args, [name!]: guess }));
  for (const trial of trials ?? [args]) {
    const refusal = refusalOf(address, trial, by);
    if (!refusal || refusal.kind === 'type') continue;
    const { about } = problemOf(refusal, { parameters });
    const isOfEvent = refusal.kind === 'domain' || refusal.kind === 'guard';
    if (!isOfEvent || !about.some((subject) => unpicked.has(subject))) return refusal;
  }
  return null;
}

/** Null if the model has nothing to say, as for an empty cell where a piece is wanted. */
export function reasonFor(question: Question): Refusal | null {
  const { addresses, near } = question;
  // Events that are open to play speak first, and those that this state does not take last.
  const weigh = ([address, { kind }]: readonly [Address, Refusal]): number =>
    kind === 'state' ? 2 : Number(!near.some((move) => move.address === address));
  const reasons = addresses.flatMap((address) => {
    const reason = reasonAt(address, question);
    return reason ? [[address, reason] as const] : [];
  });
  return reasons.sort((a, b) => weigh(a) - weigh(b))[0]?.[1] ?? null;
}
