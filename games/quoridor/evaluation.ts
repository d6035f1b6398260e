// What a Quoridor position is worth, and which moves deserve a look. The model says where a pawn
// can go, and refuses any wall that may not be placed.

import type { Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import { Orientation, type Game, type Tile, type User } from '../../generated/quoridor/index.js';

const STEP = 10;

/** By the walls in stock. The last ones are worth most, since they keep the opponent careful. */
const STOCK = [0, 18, 33, 46, 58, 69, 79, 88, 96, 103, 109];

interface Trail {
  readonly tile: Tile;
  readonly before: Trail | null;
}

/** From a tile to the player's goal, pawns aside. It tries the ways that waste fewest steps first. */
function shortestWay(start: Tile, { pawn }: User): Tile[] {
  const { goalRow } = pawn!;
  const seen = new Set<Tile>();
  const byWaste: Trail[][] = [[{ tile: start, before: null }]];
  for (let waste = 0; waste < byWaste.length; waste++) {
    for (let trail = byWaste[waste]?.pop(); trail; trail = byWaste[waste]?.pop()) {
      const { tile } = trail;
      if (seen.has(tile)) continue;
      seen.add(tile);
      const rowsLeft = Math.abs(goalRow - tile.row);
      if (rowsLeft === 0) return tilesOf(trail);
      for (const next of tile.exits) {
        if (seen.has(next)) continue;
        const wasted = waste + 1 + Math.abs(goalRow - next.row) - rowsLeft;
        (byWaste[wasted] ??= []).push({ tile: next, before: trail });
      }
    }
  }
  return [];
}

function tilesOf(end: Trail): Tile[] {
  const tiles: Tile[] = [];
  for (let trail: Trail | null = end; trail; trail = trail.before) tiles.push(trail.tile);
  return tiles.reverse();
}

function wayOf(player: User): Tile[] {
  return shortestWay(player.pawn!.tile!, player);
}

function opponentOf({ players }: Game, player: Entity): User {
  return players[0] === player ? players[1]! : players[0]!;
}

export function evaluate(game: Game, player: Entity): number {
  const mover = game.toMove;
  const other = opponentOf(game, mover);
  const [own, theirs] = [wayOf(mover).length, wayOf(other).length];
  const lead = theirs - own + 0.5;
  const walls = STOCK[mover.stock.length]! - STOCK[other.stock.length]!;
  // A lead is safe once the one behind has no wall left.
  const isSafe = (lead > 0 ? other : mover).stock.length === 0 && Math.abs(lead) > 1;
  const score = STEP * lead + walls + (isSafe ? Math.sign(lead) * 20 * STEP : 0);
  // Of two equal leads, the one nearer the goal is worth more, so a player gets on with it.
  const progress = 8 / own - 8 / theirs;
  return (mover === player ? 1 : -1) * (score + progress);
}

type Site = readonly [Tile | null | undefined, Orientation];

/** Those that would come between two neighbouring tiles. */
function sitesBetween(a: Tile, b: Tile): Site[] {
  const [low, high] = a.north === b || a.east === b ? [a, b] : [b, a];
  const { Horizontal, Vertical } = Orientation;
  return low.north === high
    ? [low, low.west].map((tile) => [tile, Horizontal])
    : [low, low.south].map((tile) => [tile, Vertical]);
}

function sitesAcross(way: readonly Tile[]): Site[] {
  return way.slice(1).flatMap((tile, step) => sitesBetween(way[step]!, tile));
}

/** A wall beside one's own way can keep the opponent from placing one across it. */
function sitesBeside(way: readonly Tile[]): Site[] {
  return way.flatMap((tile) =>
    tile.exits.filter((side) => !way.includes(side)).flatMap((side) => sitesBetween(tile, side)),
  );
}

function wallMoves(game: Game, sites: readonly Site[]): Move[] {
  const { wallSites: allSites } = game;
  const seen = { Horizontal: new Set<Tile>(), Vertical: new Set<Tile>() };
  return sites.flatMap(([tile, orientation]) => {
    if (!tile || seen[orientation].has(tile) || !allSites.includes(tile)) return [];
    seen[orientation].add(tile);
    if (tile.wall || tile.wouldOverlap(orientation)) return [];
    return [{ entity: game, event: 'placeWall', args: { tile, orientation } }];
  });
}

/** The best step, the walls in the opponent's way, and early in a line some quieter moves. */
export function moves(game: Game, player: Entity, ply: number): Move[] {
  const mover = game.toMove;
  if (mover !== player) return [];
  const steps = mover
    .pawn!.reachable.map((to) => ({ to, distance: shortestWay(to, mover).length }))
    .sort((a, b) => a.distance - b.distance)
    .filter(({ distance }, _, [best]) => ply < 2 || distance === best!.distance)
    .map(({ to }): Move => ({ entity: game, event: 'movePawn', args: { to } }));
  if (mover.stock.length === 0) return steps;

  const other = opponentOf(game, mover);
  const sites = sitesAcross(wayOf(other));
  if (ply === 0)
    sites.push(...sitesBeside(wayOf(mover).slice(0, 4)), ...sitesBeside(wayOf(other).slice(0, 2)));
  return [...steps.slice(0, 1), ...wallMoves(game, sites), ...steps.slice(1)];
}
