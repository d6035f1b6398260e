// Finds secrets that leak. A secret may be in plain view; or a twin world, in which it is
// different, may look different to a viewer, now or after the same move.

import type { Entity } from '../index.js';
import {
  Firing,
  firstDifference,
  instanceOf,
  labelOf,
  overhear,
  Projection,
  Sight,
  type Instance,
} from '../workings.js';
import type { Allowance } from './allowance.js';
import type { Ending } from './ending.js';
import { blamed, ScenarioError, type AnySecret } from './scenario.js';
import type { Lead } from './search.js';
import type { Spot, Stage } from './stage.js';
import { twinAfter, twinOf, type Twin } from './twins.js';

/** Picturing a view takes about as long as this many moves. */
const VIEW_COST = 25;
/** Twins are compared in this many positions of each kind, and in others while they cost little. */
const EACH_KIND = 3;
const CHEAP_SHARE = 0.15;
/** Until they have cost this much, each position has twins for all its viewers. */
const FREE_COST = 2000;
const MOST_TRIES = 16;
/** Of three viewers, one is neither of two holders whose swap changes a step. */
const MOST_WITNESSES = 3;

interface Watched extends AnySecret {
  readonly name: string;
  /** False for one that is only inferred from a `visible`, which may be lifted on purpose. */
  readonly isStated: boolean;
}

export class Secrets {
  /** Whether twins were compared in only some positions. */
  hasSkipped = false;
  readonly #stage: Stage;
  readonly #ending: Ending;
  readonly #allowance: Allowance;
  readonly #watched: Set<Watched>;
  readonly #compared = new Map<string, number>();
  #count = 0;
  #cost = 0;
  #turn = 0;

  constructor(stage: Stage, ending: Ending, allowance: Allowance) {
    const { secrets, viewers } = stage.scenario;
    this.#stage = stage;
    this.#ending = ending;
    this.#allowance = allowance;
    const stated = Object.entries(secrets ?? {}).map(([name, one]) => ({
      ...one,
      keptFrom: blamed(`keptFrom of "${name}"`, one.keptFrom.bind(one)),
      mayDecide: one.mayDecide && blamed(`mayDecide of "${name}"`, one.mayDecide.bind(one)),
      name,
      isStated: true,
    }));
    if (stated.length > 0 && !stage.room && !viewers) {
      throw new ScenarioError('A scenario with secrets and no room must name its viewers.');
    }
    this.#watched = new Set(secrets ? stated : this.#inferred());
  }

  /** Each leak with its secret's name. It leaves the world anywhere. */
  judge(spot: Spot): [string, Lead][] {
    const viewers = this.#watched.size > 0 ? this.#viewers(spot) : [];
    if (viewers.length === 0) return [];
    const event = spot.move?.kind === 'send' ? spot.move.event.name : '';
    const kind = `${this.#ending.signature('without players')} ${event}`;
    const count = this.#compared.get(kind) ?? 0;
    // The commonest kinds must not take all that there is to spend.
    const isCheap = this.#cost < this.#allowance.steps * CHEAP_SHARE;
    const isDue = count < EACH_KIND || (isCheap && count * this.#compared.size <= 2 * this.#count);
    if (isDue) this.#compared.set(kind, count + 1);
    if (isDue) this.#count++;
    this.hasSkipped ||= !isDue || viewers.length > 1;
    const every = Math.min(viewers.length ** 2, MOST_TRIES);
    const tries = !isDue ? 0 : this.#cost < FREE_COST ? every : 1;
    const turns = Array.from({ length: tries }, () => this.#turn++);

    const found: [string, Lead][] = [];
    for (const secret of this.#watched) {
      const look = (at: Spot, turn: number | null): Lead | null => {
        const how =
          turn === null
            ? this.#inPlainView(secret, at)
            : this.#inTwin(secret, at, turn, count === 0);
        if (how === null) return null;
        const { of, member, name, isStated } = secret;
        const type = this.#stage.engine.classes.byName.get(of)!;
        const { source } = type.members.get(member ?? '') ?? type;
        const message = `The secret "${name}" leaks: ${how}`;
        // In a shorter run, it may take another viewer or another swap to show it.
        const others = turn === null ? [] : Array.from({ length: every }, (_, index) => index);
        const again = (other: Spot): Lead | null =>
          others.reduce((first, one) => first ?? look(other, one), look(other, turn));
        return {
          kind: 'leak',
          message,
          source,
          certain: isStated,
          isNote: !isStated,
          spot: at,
          again,
        };
      };
      const lead = turns.reduce((first, turn) => first ?? look(spot, turn), look(spot, null));
      if (!lead) continue;
      found.push([secret.name, lead]);
      this.#watched.delete(secret);
    }
    return found;
  }

  /** With no secrets stated, each attribute is one wherever its own `visible` hides it. */
  #inferred(): Watched[] {
    return [...this.#stage.engine.classes.byName.values()].flatMap((type) =>
      type.attributes
        .filter(({ visible, name }) => visible && !type.parent?.members.has(name))
        .map(({ name }) => ({
          name: `${type.name}.${name}`,
          of: type.name,
          member: name,
          isStated: false,
          keptFrom: (viewer: Entity, holder: Entity) =>
            !this.#sees(viewer, instanceOf(holder), name),
          mayDecide: () => true,
        })),
    );
  }

  #viewers(spot: Spot): readonly Entity[] {
    const { scenario, room, root, world } = this.#stage;
    this.#stage.goTo(spot);
    if (scenario.viewers) return blamed('viewers', scenario.viewers.bind(scenario))(root, world);
    return room
      ? [...spot.seats.map(({ player }) => player), ...room.computers].map((one) => one.entity)
      : [];
  }

  #sees(viewer: Entity, holder: Instance, name: string | undefined): boolean {
    const sight = new Sight(instanceOf(viewer));
    const member = holder.type.members.get(name ?? '');
    return this.#stage.engine.viewing(viewer, () => {
      if (!sight.sees(holder)) return false;
      if (member?.kind === 'end') return !!sight.partners(holder, member)?.length;
      if (member?.kind !== 'derived') return !member || sight.seesMember(holder, member);
      if (member.visible) return sight.seesMember(holder, member);
      return sight.couldWorkOut(() => Reflect.get(holder.entity, member.name));
    });
  }

  /** An empty value is nobody's secret yet. */
  #keptFrom(secret: Watched, viewer: Entity): Instance[] {
    return this.#stage.engine.extents
      .all(secret.of)
      .filter(
        (holder) => secret.member === undefined || Reflect.get(holder, secret.member) !== null,
      )
      .filter((holder) => secret.keptFrom(viewer, holder))
      .map(instanceOf);
  }

  #inPlainView(secret: Watched, spot: Spot): string | null {
    for (const viewer of secret.isStated ? this.#viewers(spot) : []) {
      const shown = this.#keptFrom(secret, viewer).find((one) =>
        this.#sees(viewer, one, secret.member),
      );
      const part = secret.member === undefined ? '' : `the ${secret.member} of `;
      if (shown) return `${labelOf(viewer)} sees ${part}${labelOf(shown.entity)}`;
    }
    return null;
  }

  #inTwin(secret: Watched, spot: Spot, turn: number, triesMoves: boolean): string | null {
    const stage = this.#stage;
    const viewers = this.#viewers(spot);
    const viewer = viewers[turn % viewers.length];
    if (!viewer) return null;
    const nth = Math.floor(turn / viewers.length);
    const twin = twinOf(stage, this.#keptFrom(secret, viewer), secret.member, nth);
    const hear = (at: Spot): unknown => (stage.goTo(at), overhear(viewer, triesMoves));
    const now = twin && this.#contrast(secret, viewer, spot, twin, hear);
    const first = turn % viewers.length;
    const inTurn = [...viewers.slice(first), ...viewers.slice(0, first)];
    return now ?? this.#afterMove(secret, inTurn.slice(0, MOST_WITNESSES), spot, nth);
  }

  /** Of the viewers, it asks the first for whom a twin makes the last step go otherwise. */
  #afterMove(secret: Watched, viewers: readonly Entity[], spot: Spot, nth: number): string | null {
    const stage = this.#stage;
    const { parent, move } = spot;
    if (!parent || !move) return null;
    let chosen: [Entity, Twin] | null = null;
    for (const viewer of viewers) {
      stage.goTo(parent);
      if (viewer.$deleted || secret.mayDecide?.(stage.root)) continue;
      const twin = twinAfter(stage, spot, this.#keptFrom(secret, viewer), secret.member, nth);
      if (twin && (twin.goesOtherwise || !chosen)) chosen = [viewer, twin];
      if (twin?.goesOtherwise) break;
    }
    if (!chosen) return null;
    const [viewer, twin] = chosen;
    return this.#contrast(secret, viewer, spot, twin, (at) => {
      stage.goTo(at.parent!);
      const projection = new Projection(stage.world, viewer);
      stage.goTo(at);
      const firings = at.entries.filter((one) => one instanceof Firing);
      return { 'the last update': projection.update(firings) };
    });
  }

  /** Errors in a twin prove nothing, since no run may lead there. */
  #contrast(
    secret: Watched,
    viewer: Entity,
    spot: Spot,
    { spot: other, holders }: Twin,
    hear: (at: Spot) => unknown,
  ): string | null {
    const stage = this.#stage;
    const isKept = (at: Spot): boolean => {
      stage.goTo(at);
      const kept = viewer.$deleted ? [] : this.#keptFrom(secret, viewer);
      return holders.every((holder) => kept.includes(holder));
    };
    if (!isKept(spot) || !isKept(other)) return null;
    this.#cost += 2 * VIEW_COST;
    this.#allowance.spend(2 * VIEW_COST);
    const heard = hear(spot);
    const { length } = stage.strays;
    const difference = firstDifference(heard, hear(other));
    if (stage.strays.splice(length).length > 0 || !difference) return null;
    const names = holders.map(({ entity }) => labelOf(entity)).join(' and ');
    const change = holders.length > 1 ? 'were swapped' : 'were another';
    return `${labelOf(viewer)} could tell if the ${secret.member} of ${names} ${change}. In ${difference}`;
  }
}
