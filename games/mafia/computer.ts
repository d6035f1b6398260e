// A computer player of Mafia. It is given one player's view, and keeps nothing between calls.

import type { Random, Seen, World } from 'ruleloom/runtime';
import { createWorld, type Town } from '../../generated/mafia/index.js';
import { CHARACTERS } from './characters.js';
import { strangers, suspects, victims, type Neighbour } from './tactics.js';

export interface Turn {
  /** A view, whose viewer is `me`. */
  readonly world: World;
  readonly root: Seen<Town>;
  readonly me: Neighbour;
  readonly seed: number | string;
}

export interface Move {
  readonly entity: Seen<Town>;
  readonly event: 'playAs' | 'takeSeat' | 'ready' | 'acceptRole' | 'callVote' | 'vote' | 'point';
  readonly args: Record<string, unknown>;
}

/** A move; the milliseconds after which to ask again; or null while the view stays as it is. */
export type Answer = Move | { readonly wait: number } | null;

/** The computers vote one after another, within this part of the time, so that people can lead. */
const SHARE_OF_THE_VOTE = 1 / 3;

function chanceOf({ seed }: Turn): Random {
  return createWorld({ seed, history: 0 }).random;
}

function offers({ world, root }: Turn, event: Move['event']): Record<string, unknown>[] {
  return world.options(root, { event }).map(({ args }) => ({ ...args }));
}

function ifOffered(turn: Turn, event: Move['event']): Move | null {
  return offers(turn, event).length > 0 ? { entity: turn.root, event, args: {} } : null;
}

function prepare(turn: Turn): Answer {
  const { root, me } = turn;
  if (!me.character) {
    const taken = root.players.map(({ character }) => character?.name.toLowerCase());
    const free = CHARACTERS.filter(({ name }) => !taken.includes(name.toLowerCase()));
    return { entity: root, event: 'playAs', args: { ...chanceOf(turn).pick(free) } };
  }
  if (me.isSeated) return ifOffered(turn, 'ready');
  return { entity: root, event: 'takeSeat', args: chanceOf(turn).pick(offers(turn, 'takeSeat')) };
}

/** Who goes first moves round the table from day to day. */
function waitToVote({ world, root, me }: Turn): number {
  const { living, day, voteSeconds } = root;
  const { deadline } = root.$timers.find(({ state }) => state === 'Playing.Day.Vote')!;
  const place = ((living.indexOf(me) + day) % living.length) + 1;
  const left = 1000 * voteSeconds * (1 - (SHARE_OF_THE_VOTE * place) / living.length);
  return Math.ceil(deadline - left) - world.now;
}

function vote(turn: Turn): Answer {
  const { root, me } = turn;
  if (me.vote) return null;
  const wait = waitToVote(turn);
  if (wait > 0) return { wait };
  const chance = chanceOf(turn);
  const allowed = offers(turn, 'vote').map(({ suspect }) => suspect as Neighbour);
  const suspect = chance.pick(suspects(me, allowed, chance.int(3) > 0));
  return { entity: root, event: 'vote', args: { suspect } };
}

/** Nobody looks over a computer's shoulder, so it points only when that counts. */
function targets(turn: Turn): Neighbour[] {
  const { root, me } = turn;
  if (me.role !== root.awake) return [];
  const allowed = offers(turn, 'point').map(({ target }) => target as Neighbour);
  if (me.role === 'Mafioso') return victims(me, allowed);
  return me.role === 'Detective' ? strangers(me, allowed) : allowed;
}

function point(turn: Turn): Answer {
  const liked = targets(turn);
  if (liked.length === 0 || liked.some((player) => player === turn.me.choice)) return null;
  const args = { target: chanceOf(turn).pick(liked), turn: turn.root.awake };
  return { entity: turn.root, event: 'point', args };
}

/** The same view and seed give the same answer. */
export function computerPlayer(turn: Turn): Answer {
  const { root, me } = turn;
  if (root.$isIn('phase', 'Lobby')) return prepare(turn);
  if (!me.isAlive) return null;
  if (root.$isIn('phase', 'Playing.Day.Vote')) return vote(turn);
  if (root.$isIn('phase', 'Playing.Night')) return point(turn);
  return ifOffered(turn, 'acceptRole') ?? ifOffered(turn, 'callVote');
}
