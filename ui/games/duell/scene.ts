// What one drawing of the board shows: the round, as its viewer sees it and may act on it.

import { legalRolls } from '../../../games/duell/notation.js';
import type { Die, Player, Round, Square, Tournament } from '../../../generated/duell/index.js';
import type { Say } from './labels.js';
import { cornerOf, viewerOf, type Way } from './layout.js';

export type SquareStatus = 'movable' | 'chosen' | 'target' | 'corner' | 'hinted' | 'last';

/** A move that the viewer may make. */
export interface Choice extends Way {
  readonly die: Die;
  /** The face that it would leave on top. */
  readonly top: number;
}

/** What the player has picked so far. */
export interface Picks {
  readonly held: Die | null;
  /** A target to which two routes lead. */
  readonly fork: Square | null;
}

export interface Scene {
  readonly tournament: Tournament;
  readonly round: Round;
  /** Null where two players share the screen. */
  readonly viewer: Player | null;
  readonly choices: readonly Choice[];
  readonly chosen: Die | null;
  /** The moves of the chosen die; once a target with two routes is picked, only those two. */
  readonly reach: readonly Choice[];
  readonly isAtFork: boolean;
  readonly hinted: Way | null;
  readonly say: Say;
}

export function choicesIn(tournament: Tournament): Choice[] {
  const { round, $world: world } = tournament;
  if (world.isView ? round.toMove !== viewerOf(tournament) : round.toMove.isComputer) return [];
  return legalRolls(round).map(({ die, to, route }) => {
    return { die, from: die.square!, to, route, top: die.facesAfter(to, route).top };
  });
}

export function sceneOf(
  tournament: Tournament,
  { held, fork }: Picks,
  rest: Pick<Scene, 'choices' | 'hinted' | 'say'>,
): Scene {
  const reach = rest.choices.filter(({ die, to }) => die === held && (!fork || to === fork));
  return {
    ...rest,
    tournament,
    round: tournament.round,
    viewer: viewerOf(tournament),
    chosen: reach[0]?.die ?? null,
    reach,
    isAtFork: fork !== null && reach.length > 0,
  };
}

/** The route that turns on a square, while the player chooses between two. */
export function routeThrough({ reach, isAtFork }: Scene, square: Square): Choice | undefined {
  return isAtFork ? reach.find((choice) => cornerOf(choice) === square) : undefined;
}

export function statusOf(scene: Scene, square: Square): SquareStatus[] {
  const { round, choices, chosen, reach, hinted } = scene;
  const last = round.moves.at(-1);
  const holds: Record<SquareStatus, unknown> = {
    movable: choices.some(({ from }) => from === square),
    chosen: chosen?.square === square,
    target: reach.some(({ to }) => to === square),
    corner: routeThrough(scene, square),
    hinted: hinted?.from === square || hinted?.to === square,
    last: last?.from === square || last?.to === square,
  };
  return (Object.keys(holds) as SquareStatus[]).filter((status) => holds[status]);
}
