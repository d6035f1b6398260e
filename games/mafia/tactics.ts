// Whom a computer player would pick. Each function narrows the players that the rules allow down to
// those that it likes equally, and knows only what that player's view holds.

import type { Seen } from 'ruleloom/runtime';
import type { Player, Role } from '../../generated/mafia/index.js';

export type Neighbour = Seen<Player>;

type Preference = (player: Neighbour) => boolean;

/** Each preference counts as long as it leaves someone. */
function narrowed(players: readonly Neighbour[], ...preferences: Preference[]): Neighbour[] {
  return preferences.reduce(
    (left, isLiked) => (left.some(isLiked) ? left.filter(isLiked) : left),
    [...players],
  );
}

function knownRole(me: Neighbour, player: Neighbour): Role | undefined {
  return player.role ?? me.findings.find(({ suspect }) => suspect === player)?.role;
}

/** Someone who tries the game alone should get to play it, so they are left alone until day 2. */
function isFairGame({ room }: Neighbour): Preference {
  const people = room.members.filter(({ isComputer }) => !isComputer);
  return ({ isComputer }) => isComputer || people.length > 1 || room.day > 1;
}

/** The town needs a sole leader, so most of the time it pays to join the largest camp. */
export function suspects(
  me: Neighbour,
  allowed: readonly Neighbour[],
  joins: boolean,
): Neighbour[] {
  const isMafioso: Preference = (player) => knownRole(me, player) === 'Mafioso';
  const isUnknown: Preference = (player) => knownRole(me, player) === undefined;
  const fair =
    me.role === 'Mafioso'
      ? narrowed(allowed, (player) => !isMafioso(player), isFairGame(me))
      : narrowed(allowed, isFairGame(me), isMafioso, isUnknown);
  const most = Math.max(...fair.map(({ voters }) => voters.length));
  return narrowed(
    fair,
    ({ voters }) => joins && voters.length === most,
    ({ vote }) => vote === me,
  );
}

/** The detective learns nothing from a second look. */
export function strangers(me: Neighbour, allowed: readonly Neighbour[]): Neighbour[] {
  return narrowed(allowed, (player) => knownRole(me, player) === undefined);
}

/** The mafia agree on one victim, and a person among them has the last word. */
export function victims(me: Neighbour, allowed: readonly Neighbour[]): Neighbour[] {
  const allies = me.room.living.filter((player) => player !== me && player.role === 'Mafioso');
  return narrowed(
    allowed,
    isFairGame(me),
    (player) => allies.some(({ isComputer, choice }) => !isComputer && choice === player),
    (player) => player === me.choice,
    (player) => allies.some(({ choice }) => choice === player),
  );
}
