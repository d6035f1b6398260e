// What the exhaustive search and the random runs share: making a move, and judging where it leads.

import { agendaOf, type ModelEvent } from '../workings.js';
import type { Allowance } from './allowance.js';
import type { Draw } from './chance.js';
import { Coverage, sentWithin } from './coverage.js';
import type { Dice } from './digest.js';
import { Ending } from './ending.js';
import { failureOf, type Failure } from './failure.js';
import type { Moves, Opening } from './moves.js';
import { Properties } from './properties.js';
import type { FindingKind } from './report.js';
import { lineOf, moveOf, type Line } from './script.js';
import { Secrets } from './secrets.js';
import type { Move, Sending, Spot, Stage } from './stage.js';

/** Each endless loop is slow to show itself, so an event that has met this many is left alone. */
const MOST_LOOPS = 2;

/** A finding, before its run is shrunk and recorded. */
export interface Lead {
  readonly kind: FindingKind;
  readonly message: string;
  readonly source: string | null;
  readonly certain: boolean;
  /** It is only worth a look. */
  readonly isNote?: boolean;
  readonly spot: Spot;
  /** What fails there: a move, the listing of an event's moves, or the timers that are due. */
  readonly last?: { readonly does: 'move' | 'list' | 'ring'; readonly line: Line };
  /** The same finding at another spot, if it is there too. */
  readonly again?: (spot: Spot) => Lead | null;
  /** Where `again` is slow: whether a spot is much like this one. */
  readonly isAlike?: (spot: Spot) => boolean;
}

/** The model sends an event that the search was sending too, or minds an order that it ignored. */
export class Restart extends Error {}

export class Search {
  readonly stage: Stage;
  readonly moves: Moves;
  readonly allowance: Allowance;
  readonly coverage: Coverage;
  readonly ending: Ending;
  readonly secrets: Secrets;
  readonly leads = new Map<string, Lead>();
  readonly properties: Properties;
  readonly limits = new Set<string>();
  hasEnded = false;
  hasWaited = false;
  /** Set by a move that could not be followed: since it failed, or would seat too many. */
  obstacle: 'failure' | 'bound' | null = null;
  /** Set by a move that reached a new state or transition. */
  hasCovered = false;
  /** The step at which that last happened. */
  lastCovered = 0;
  readonly #loops = new Map<ModelEvent | object, number>();
  readonly #rung = new Map<object, number>();

  constructor(stage: Stage, moves: Moves, allowance: Allowance) {
    this.stage = stage;
    this.moves = moves;
    this.allowance = allowance;
    this.coverage = new Coverage(stage.engine);
    this.ending = new Ending(stage);
    this.secrets = new Secrets(stage, this.ending, allowance);
    this.properties = new Properties(stage);
    this.coverage.note(stage.start);
  }

  get hasFault(): boolean {
    return [...this.leads.values()].some(({ isNote }) => !isNote);
  }

  /** The first of its key is kept, which in the exhaustive search is the shortest. */
  report(key: string, lead: Lead): void {
    if (this.leads.has(key) || this.stage.scenario.ignore?.includes(lead.kind)) return;
    const isRepeat = ({ message, source }: Lead): boolean =>
      message === lead.message && source === lead.source;
    if (![...this.leads.values()].some(isRepeat)) this.leads.set(key, lead);
  }

  movesOf(spot: Spot, opening: Opening, dice?: Dice): Sending[] {
    this.stage.goTo(spot);
    try {
      return this.moves.of(opening, dice);
    } catch (error) {
      const line = lineOf({ kind: 'send', ...opening, args: {}, sender: null }, []);
      this.#fail(failureOf(error), spot, { does: 'list', line });
      return [];
    }
  }

  /** Where a move leads, with the world standing there; or null. */
  make(from: Spot, move: Move, script: readonly Draw[], dice?: Dice): Spot | null {
    const { stage } = this;
    stage.goTo(from);
    const cause = move.kind === 'send' ? move.event : stage.nextTimer()!.timer.trigger;
    this.allowance.spend();
    if ((this.#loops.get(cause) ?? 0) >= MOST_LOOPS) {
      stage.chance.steer([]);
      this.obstacle = 'failure';
      return null;
    }
    const outcome = stage.try(from, move, script, dice);
    if (!outcome) return null;
    if ('kind' in outcome) {
      if (outcome.kind === 'endless-loop')
        this.#loops.set(cause, (this.#loops.get(cause) ?? 0) + 1);
      this.#fail(outcome, from, { does: 'move', line: lineOf(move, stage.chance.drawn) });
      return null;
    }
    stage.goTo(outcome);
    if (this.#isCrowded(outcome)) return null;
    const lessons = stage.room ? [] : sentWithin(outcome);
    if (lessons.filter((sent) => this.moves.noteInternal(sent)).length > 0) throw new Restart();
    if (this.coverage.note(outcome)) {
      this.hasCovered = true;
      this.lastCovered = this.allowance.steps;
    }
    return outcome;
  }

  /** Judges the properties and secrets at a spot, and tells whether it is a proper end. */
  judge(spot: Spot): boolean {
    const { stage } = this;
    const { always = {} } = stage.scenario;
    stage.goTo(spot);
    for (const name in always) {
      const lead = this.leads.has(`always ${name}`) ? null : this.#breach(name, spot);
      if (lead) this.report(`always ${name}`, lead);
    }
    this.properties.noteReached();
    for (const [name, lead] of this.secrets.judge(spot)) this.report(`leak ${name}`, lead);
    for (const error of stage.strays.splice(0)) this.#fail(failureOf(error), spot);
    stage.goTo(spot);
    this.#ring(spot);
    try {
      const isEnd = this.ending.isReached();
      this.hasEnded ||= isEnd;
      return isEnd;
    } catch (error) {
      this.#fail(failureOf(error), spot);
      return true;
    }
  }

  /** Whether an activity is running, which might yet move things on. */
  isWaiting(): boolean {
    for (const instance of this.stage.engine.extents.everything()) {
      const [run] = agendaOf(instance).runs;
      if (!run) continue;
      this.hasWaited = true;
      this.limits.add(`The activity at ${run.activity.source} was not run.`);
      return true;
    }
    return false;
  }

  #isCrowded({ seats }: Spot): boolean {
    const { room } = this.stage;
    if (!room || seats.length + room.computers.length <= room.capacity) return false;
    this.limits.add(
      `The room takes more than the ${room.capacity} players who joined (--players).`,
    );
    this.obstacle ??= 'bound';
    return true;
  }

  #breach(name: string, spot: Spot): Lead | null {
    const message = this.properties.breachOf(name);
    if (message === null) return null;
    const source = this.coverage.takenBy(spot.parent ? spot.entries : [])[0]?.source ?? null;
    const again = (at: Spot): Lead | null => this.#breach(name, at);
    return { kind: 'always', message, source, certain: true, spot, again };
  }

  /** Timers that start one another with no delay make a cycle of positions, which looks harmless. */
  #ring(spot: Spot): void {
    const next = this.stage.nextTimer();
    if (!next || next.timer.deadline > spot.now) return;
    const count = this.#rung.get(next.timer.trigger) ?? 0;
    if (count >= 20) return;
    const last = { does: 'ring', line: { sent: null, draws: [] } } as const;
    const failure = this.#redo(spot, last);
    const isLoop = failure?.kind === 'endless-loop';
    this.#rung.set(next.timer.trigger, isLoop ? Infinity : count + 1);
    if (isLoop) this.#fail(failure, spot, last);
  }

  #redo(spot: Spot, { does, line }: NonNullable<Lead['last']>): Failure | null {
    const { stage } = this;
    stage.goTo(spot);
    const move = moveOf(line, stage);
    if (!move) return null;
    const fire = (): boolean => {
      const next = stage.try(stage.here, move, []);
      if (next && !('kind' in next)) stage.goTo(next);
      return next === stage.here;
    };
    try {
      if (does === 'ring') stage.ringOut(fire);
      else if (does === 'list' && move.kind === 'send') this.moves.of(move);
      const outcome = does === 'move' ? stage.try(spot, move, line.draws) : null;
      return outcome && 'kind' in outcome ? outcome : null;
    } catch (error) {
      return failureOf(error);
    } finally {
      stage.goTo(spot);
    }
  }

  #fail(failure: Failure, spot: Spot, last?: Lead['last']): void {
    const keyOf = ({ kind, source, message }: Failure): string => `${kind} ${source ?? message}`;
    const leadAt = (at: Spot, found: Failure): Lead => ({
      ...found,
      certain: true,
      spot: at,
      last,
      again,
    });
    const again = (at: Spot): Lead | null => {
      const found = last && this.#redo(at, last);
      return found && keyOf(found) === keyOf(failure) ? leadAt(at, found) : null;
    };
    this.obstacle = 'failure';
    this.limits.add('What would follow a step that fails is unknown.');
    this.report(keyOf(failure), leadAt(spot, failure));
  }
}
