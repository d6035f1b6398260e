// What each screen of a room is drawn from.

import { html, type TemplateResult } from 'lit';
import type { Entity, Seen, World } from 'ruleloom/runtime';
import type { Player, Town } from '../../../generated/mafia/index.js';
import type { Wording } from '../../base/labels.js';
import type { Say } from './labels.js';

export type SeenPlayer = Seen<Player>;

const NIGHT_TURNS = ['Bodyguard', 'Detective', 'Mafia'] as const;
const PHASES = ['Lobby', 'Reveal', 'Debate', 'Vote', 'Verdict', ...NIGHT_TURNS, 'Dawn'] as const;

export type NightTurn = (typeof NIGHT_TURNS)[number];
export type Phase = (typeof PHASES)[number] | 'Over';

export interface Scene {
  readonly world: World;
  readonly town: Seen<Town>;
  readonly me: SeenPlayer;
  readonly code: string;
  readonly isConnected: boolean;
  readonly phase: Phase;
  readonly wording: Wording;
  readonly locale: string | undefined;
  readonly say: Say;
  /** Gives whether the model took the event. */
  readonly send: (event: string, args?: object) => Promise<boolean>;
  /** Why it did not take the last. */
  readonly complaint: string | null;
}

export function phaseOf(town: Seen<Town>): Phase {
  return PHASES.find((phase) => town.$isIn('phase', phase)) ?? 'Over';
}

export function isNightTurn(phase: Phase): phase is NightTurn {
  return NIGHT_TURNS.some((turn) => turn === phase);
}

export function offers({ world, town }: Scene, event: string): boolean {
  return world.options<Entity>(town, { event }).length > 0;
}

/** The values of an argument with which the model would take an event. */
export function offered({ world, town }: Scene, event: string, argument: string): unknown[] {
  return world.options<Entity>(town, { event }).map(({ args }) => args[argument]);
}

export function listed({ locale }: Scene, items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items);
}

export function namesOf(scene: Scene, players: readonly SeenPlayer[]): string {
  return listed(
    scene,
    players.map(({ name }) => name),
  );
}

export function reasonLine({ complaint }: Scene): TemplateResult {
  return html`<p class="reason" part="reason" role="alert">${complaint}</p>`;
}
