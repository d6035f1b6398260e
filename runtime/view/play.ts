// Makes or tries one viewer's move, and answers with no more than they may know.

import { instanceOf } from '../entity.js';
import type { Args } from '../machines/mailbox.js';
import { outrightRefusal } from '../machines/refusals.js';
import type { ModelEvent } from '../model/members.js';
import { Refusal, type RefusalKind, type SourcePlace } from '../refusal.js';
import { settle } from '../step/settle.js';
import type { Instance } from '../store/instance.js';
import { own } from '../values/plain.js';
import { admit, describe, expected, MISFIT } from '../values/types.js';
import type { Aliases } from './aliases.js';
import { Censor, type Audience } from './censor.js';
import { decodeArgs } from './codec.js';
import { isForPlayers, notForPlayers, sendAsPlayer } from './player-events.js';
import type { Move, MoveOutcome } from './view.js';

export const CENSORED = 'That is not possible now';

export interface PlayOptions {
  /** False only tries the move. Tried without its arguments, it is refused if it would be with any. */
  readonly keep: boolean;
  /** Is given the arguments with their entities in place, and says what is wrong with them. */
  readonly validate?: (className: string, event: string, args: Args) => string | null;
}

export interface Seat {
  readonly viewer: Instance;
  readonly aliases: Aliases;
  readonly audience: Audience;
}

function refused(
  kind: RefusalKind,
  entity: number,
  source: SourcePlace,
  message: string,
): MoveOutcome {
  return { ok: false, refusal: { kind, message, entity, source } };
}

/** It names no value, so that a hidden entity and one that never was are refused alike. */
function misfitIn(
  { engine }: Instance,
  { name, parameters }: ModelEvent,
  args: Args,
): string | null {
  const stranger = Object.keys(args).find((key) => !parameters.some((one) => one.name === key));
  if (stranger !== undefined) return `${name} has no argument ${describe(stranger)}`;
  const misfit = parameters.find((one) => {
    const value = own(args, one.name);
    // An optional argument would take an unknown entity for none.
    const isUnknown = Object.hasOwn(args, one.name) && [value].flat().includes(undefined);
    return isUnknown || admit(one.type, value, engine) === MISFIT;
  });
  return misfit ? `The argument ${misfit.name} of ${name} must be ${expected(misfit.type)}` : null;
}

function step(instance: Instance, event: ModelEvent, args: Args | null, keep: boolean): void {
  const { engine } = instance;
  if (!isForPlayers(event)) throw notForPlayers(instance, event);
  if (keep) return engine.atomically(() => sendAsPlayer(instance, event, args!));
  engine.rehearse(() => {
    if (args) sendAsPlayer(instance, event, args);
    const refusal = args ? settle(engine)?.word() : outrightRefusal(instance, event);
    if (refusal) throw refusal;
  });
}

export function play(seat: Seat, move: Move, { keep, validate }: PlayOptions): MoveOutcome {
  const { viewer, aliases, audience } = seat;
  const instance = aliases.instanceOf(move.entity);
  const event = instance?.type.events.get(move.event);
  if (!instance || !event) {
    const reason = instance
      ? `${instance.type.name} has no event ${describe(move.event)}`
      : 'There is no such entity';
    return refused('type', aliases.idOf(viewer) ?? 0, viewer.type.source, reason);
  }

  const isOpen = !keep && event.parameters.length > 0 && Object.keys(move.args).length === 0;
  const args = isOpen ? null : decodeArgs(event, move.args, (id) => aliases.instanceOf(id)?.entity);
  const misfit =
    args &&
    isForPlayers(event) &&
    (misfitIn(instance, event, args) ?? validate?.(instance.type.name, event.name, args));
  if (misfit) return refused('type', move.entity, event.source, misfit);

  const censor = new Censor(audience, instance, event);
  try {
    censor.oversee(() =>
      instance.engine.as(viewer.entity, () => step(instance, event, args, keep)),
    );
    return { ok: true };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!censor.allows(error)) return refused('guard', move.entity, event.source, CENSORED);
    const { kind, entity, file, line, message } = error;
    return refused(
      kind,
      aliases.idOf(instanceOf(entity)) ?? move.entity,
      `${file}:${line}`,
      message,
    );
  }
}
