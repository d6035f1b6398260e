// The games that can be played online. Each part loads only when it is needed.

import type { Model } from 'ruleloom/runtime';

export interface OnlineGame {
  readonly tag: string;
  readonly model: () => Promise<Model>;
  readonly element: () => Promise<unknown>;
  /** The settings that a new room's form shows. Null if the element is its own lobby. */
  readonly fields: string | null;
}

export const GAMES: ReadonlyMap<string, OnlineGame> = new Map([
  [
    'checkers',
    {
      tag: 'rl-checkers',
      model: async (): Promise<Model> => (await import('../../generated/checkers/index.js')).model,
      element: (): Promise<unknown> => import('ruleloom/games/checkers'),
      fields: 'hostColor countdownSeconds isPublic',
    },
  ],
  [
    'duell',
    {
      tag: 'rl-duell',
      model: async (): Promise<Model> => (await import('../../generated/duell/index.js')).model,
      element: (): Promise<unknown> => import('ruleloom/games/duell'),
      fields: 'countdownSeconds isPublic',
    },
  ],
  [
    'quoridor',
    {
      tag: 'rl-quoridor',
      model: async (): Promise<Model> => (await import('../../generated/quoridor/index.js')).model,
      element: (): Promise<unknown> => import('ruleloom/games/quoridor'),
      fields: 'countdownSeconds isPublic',
    },
  ],
  [
    'mafia',
    {
      tag: 'rl-mafia',
      model: async (): Promise<Model> => (await import('../../generated/mafia/index.js')).model,
      element: (): Promise<unknown> => import('ruleloom/games/mafia'),
      fields: null,
    },
  ],
]);
