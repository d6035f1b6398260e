// The computer players that every board game has.

import type { Bot, Playable } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';

/** From the weakest. */
export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const PLAYER_NAMES = [...STRENGTHS, 'hint'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** Lets bots be asked with whatever holds their game, such as its room. */
export function findingGame<Name extends string, Game extends Entity>(
  gameOf: (root: Entity) => Game | null,
  bots: Readonly<Record<Name, Bot<Game>>>,
): Record<Name, Bot> {
  const finding = (bot: Bot<Game>): Bot => ({
    async choose(root, player, options) {
      const game = gameOf(root);
      return game && bot.choose(game, player, options);
    },
  });
  const entries = Object.entries<Bot<Game>>(bots).map(([name, bot]) => [name, finding(bot)]);
  return Object.fromEntries(entries) as Record<Name, Bot>;
}

/** Has `quick` choose where the player is far ahead, so that nobody waits for a foregone end. */
export function hurrying<Game extends Playable>(
  careful: Bot<Game>,
  quick: Bot<Game>,
  isFarAhead: (game: Game, player: Entity) => boolean,
): Bot<Game> {
  return {
    choose(game, player, options) {
      const hurries = game.winners?.length === 0 && isFarAhead(game, player);
      return (hurries ? quick : careful).choose(game, player, options);
    },
  };
}
