// Ruleloom generated entities/QuoridorSystem.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Game } from '../entities.js';
import type { User } from './User.js';

/** The root: two users, and their game. */
export class QuoridorSystem extends Entity {
  declare readonly $types: EntityTypes<'QuoridorSystem', QuoridorSystemInit>;
  declare users: readonly User[];
  declare game: Game | null;

  /** Puts a new game in the place of any other. The first user plays White. */
  startGame(): Game {
    this.game?.delete();
    return this.$world.create(Game, { system: this });
  }

  addUser(user: User): boolean {
    return this.$add('users', user);
  }

  removeUser(user: User): boolean {
    return this.$remove('users', user);
  }

  /** Adds to `users` at an index. False if it is there already. */
  addUserAt(user: User, index: number): boolean {
    return this.$add('users', user, { index });
  }

  /** Puts it at an index of `users`, whether or not it was there. */
  addOrMoveUserAt(user: User, index: number): boolean {
    return this.$add('users', user, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class QuoridorSystem. */
export interface QuoridorSystemInit {
  users?: readonly User[];
  game?: Game | null;
}

export const quoridorSystemDefinition: ClassDefinition<QuoridorSystem> = {
  name: 'QuoridorSystem',
  entity: QuoridorSystem,
  source: 'game.ump:8',
  ends: [
    {
      name: 'users',
      type: 'User',
      min: 0,
      max: 2,
      opposite: 'system',
      composite: true,
      editable: {
        source: 'game.ump:9',
        text: '!game',
        holds: (quoridorSystem: QuoridorSystem) => !quoridorSystem.game,
        reason: (): string => 'A game keeps its players',
      },
      source: 'game.ump:9',
    },
    {
      name: 'game',
      type: 'Game',
      min: 0,
      max: 1,
      opposite: 'system',
      composite: true,
      source: 'game.ump:10',
    },
  ],
  methods: [{ name: 'startGame', source: 'game.ump:13' }],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9nYW1lLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7OztBQU9BOztBQUNBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTs7OztBQU5BOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQUFBO0FBQUEifQ==
