// The world that a computer player thinks in, and the way from its entities back to the room's.

import { instanceOf, isEntity, type Entity } from '../../../runtime/entity.js';
import type { Snapshot } from '../../../runtime/snapshot/format.js';
import { unguessableSeed } from '../../../runtime/values/chance.js';
import { isPlainObject } from '../../../runtime/values/plain.js';
import { describe } from '../../../runtime/values/types.js';
import { decodeArgs, encodeArgs } from '../../../runtime/view/codec.js';
import { hasShuffled } from '../../../runtime/view/piles.js';
import { hasSecrets } from '../../../runtime/view/secrets.js';
import { Shuffler } from '../../../runtime/view/shuffler.js';
import type { Move } from '../../../runtime/view/view.js';
import { engineOf, type World } from '../../../runtime/world.js';
import type { Game } from '../game.js';
import type { Seat } from '../seat.js';
import type { Table } from '../table.js';
import { choicesIn } from './choices.js';
import type { ComputerOption, ComputerTurn } from './contract.js';

function open({ model }: Game, data: unknown, now: number): World {
  const clock = { now: () => now, setTimeout: () => null, clearTimeout: () => {} };
  const world = model.restoreWorld(data, { clock });
  // Whatever is tried in it must start no activity.
  world.dispose();
  return world;
}

function withOwnChance(snapshot: Snapshot): Snapshot {
  return { ...snapshot, chance: { seed: unguessableSeed(), draws: 0 } };
}

export class Position {
  readonly turn: Omit<ComputerTurn, 'seed' | 'signal'>;
  /** The seat's own ids, in which its moves are made. */
  readonly #ids = new Map<Entity, number>();

  /** Call it between two steps. */
  constructor(game: Game, table: Table, seat: Seat) {
    const { projection } = seat;
    const { view } = projection;
    const isSecret = hasSecrets(engineOf(table.world).classes);
    const data = isSecret ? structuredClone(view) : withOwnChance(table.world.snapshot());
    const world = open(game, data, table.world.now);

    const entities = new Map<unknown, Entity>();
    for (const { id, entity } of engineOf(world).extents.everything()) {
      const alias = isSecret ? id : projection.idOf(table.world.get(id)!)!;
      this.#ids.set(entity, alias);
      entities.set(alias, entity);
    }
    const options = choicesIn(view, table.root).map((choice): ComputerOption => {
      const entity = entities.get(choice.entity)!;
      const event = instanceOf(entity).type.events.get(choice.event);
      return { ...choice, entity, args: decodeArgs(event, choice.args, (id) => entities.get(id)) };
    });
    const root = entities.get(projection.idOf(table.root))!;
    const me = entities.get(view.viewer)!;
    const strength: unknown = Reflect.get(me, 'strength');
    this.turn = {
      world,
      root,
      me,
      options,
      strength: typeof strength === 'string' ? strength : null,
      ...(isSecret && hasShuffled(game.classes) && { imagine: this.#imagining(game, table, seat) }),
    };
  }

  /** The room may move on before it is called, so all that it needs is taken now. */
  #imagining(game: Game, table: Table, { projection, player }: Seat): ComputerTurn['imagine'] {
    const data = table.world.snapshot();
    const { now } = table.world;
    const rootId = table.root.$id;
    const aliases = data.entities.map(
      ({ id }) => [id, projection.idOf(table.world.get(id)!)] as const,
    );
    return () => {
      const world = open(game, withOwnChance(data), now);
      const me = world.get(player.$id)!;
      new Shuffler(me, game.model.createWorld().random);
      for (const [id, alias] of aliases) if (alias !== null) this.#ids.set(world.get(id)!, alias);
      return { root: world.get(rootId)!, me };
    };
  }

  /** Throws for what is no move in this position. The room judges the rest, as it does anyone's. */
  moveOf(answer: unknown): Move {
    const { entity, event, args = {} } = Object(answer) as Record<string, unknown>;
    if (!isEntity(entity) || typeof event !== 'string' || !isPlainObject(args)) {
      throw new TypeError(`A move is { entity, event, args }, not ${describe(answer)}`);
    }
    const idOf = (one: Entity): number => {
      const id = this.#ids.get(one);
      if (id !== undefined) return id;
      throw new TypeError(`${instanceOf(one).label} is not of the world that the turn came with`);
    };
    const known = instanceOf(entity).type.events.get(event);
    return { entity: idOf(entity), event, args: known ? encodeArgs(known, args, idOf) : {} };
  }
}
