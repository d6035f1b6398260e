// A run as data, which another world can follow, or the same one with moves left out.

import { instanceOf, isEntity, type Args, type Instance } from '../workings.js';
import type { Draw } from './chance.js';
import type { Move, Spot, Stage } from './stage.js';

/** An entity by its place in its class. Unlike an id, that seldom shifts when a move is left out. */
class Nth {
  readonly type: string;
  readonly index: number;

  constructor({ type, engine, entity }: Instance) {
    this.type = type.name;
    this.index = engine.extents.all(type.name).indexOf(entity);
  }

  in({ engine }: Stage): Instance | undefined {
    const entity = engine.extents.all(this.type)[this.index];
    return entity && instanceOf(entity);
  }
}

export interface Line {
  /** Null for a timer. */
  readonly sent: {
    readonly to: Nth;
    readonly event: string;
    readonly args: Args;
    readonly sender: Nth | null;
    readonly delay?: number;
  } | null;
  readonly draws: readonly Draw[];
}

function mapArgs(args: Args, convert: (value: unknown) => unknown): Args {
  const deep = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(deep) : convert(value);
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, deep(value)]));
}

/** While the world is where the move is made. */
export function lineOf(move: Move, draws: readonly Draw[]): Line {
  if (move.kind === 'timer') return { sent: null, draws };
  const { instance, event, sender, delay } = move;
  const args = mapArgs(move.args, (one) => (isEntity(one) ? new Nth(instanceOf(one)) : one));
  const sent = {
    to: new Nth(instance),
    event: event.name,
    args,
    sender: sender && new Nth(sender),
    delay,
  };
  return { sent, draws };
}

/** Null if something that it names is not there. */
export function moveOf({ sent }: Line, stage: Stage): Move | null {
  if (!sent) return { kind: 'timer' };
  const instance = sent.to.in(stage);
  const event = instance?.type.events.get(sent.event);
  const sender = sent.sender && sent.sender.in(stage);
  if (!instance || !event || sender === undefined) return null;
  const missing: Nth[] = [];
  const args = mapArgs(sent.args, (one) => {
    if (!(one instanceof Nth)) return one;
    return one.in(stage)?.entity ?? missing.push(one);
  });
  const { delay } = sent;
  return missing.length === 0 ? { kind: 'send', instance, event, args, sender, delay } : null;
}

/** The spots after the start, up to this one. */
export function pathTo(spot: Spot): Spot[] {
  const path: Spot[] = [];
  for (let at = spot; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export function scriptTo(stage: Stage, spot: Spot): Line[] {
  return pathTo(spot).map(({ parent, move, draws }) => {
    stage.goTo(parent!);
    return lineOf(move!, draws);
  });
}
