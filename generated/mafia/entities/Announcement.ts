// Ruleloom generated entities/Announcement.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { Entity, statics, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { News } from '../enums.js';
import type { Player } from './Player.js';
import type { Town } from './Town.js';

/** Something that the whole town is told. */
export class Announcement extends Entity {
  declare readonly $types: EntityTypes<'Announcement', AnnouncementInit, object, never, 'attacked' | 'guarded'>;
  declare town: Town;
  /** A night has the number of the day before it. */
  declare day: number;
  declare news: News;
  /** Who was eliminated, was murdered or departed. */
  declare player: Player | null;
  /** At dawn, whom the mafia attacked. A quiet night does not tell whether they did. */
  declare attacked: Player | null;
  /** At dawn, whom the bodyguard protected. */
  declare guarded: Player | null;

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Announcement. */
export interface AnnouncementInit {
  town?: Town;
  day: number;
  news: News;
  player?: Player | null;
  attacked?: Player | null;
  guarded?: Player | null;
}

export const announcementDefinition: ClassDefinition<Announcement> = {
  name: 'Announcement',
  entity: Announcement,
  source: 'players.ump:69',
  editable: [
    {
      source: 'town.ump:7',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'day', type: 'Integer', source: 'players.ump:73' },
    {
      name: 'news',
      type: { enum: News, name: 'News' },
      source: 'players.ump:74',
    },
  ],
  ends: [
    {
      name: 'town',
      type: 'Town',
      min: 1,
      max: 1,
      opposite: 'announcements',
      source: 'game.ump:12',
    },
    { name: 'player', type: 'Player', min: 0, max: 1, source: 'players.ump:77' },
    {
      name: 'attacked',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'players.ump:80',
        text: '$viewer.seesAll',
        holds: (announcement: Announcement) => statics.viewer<Player>(announcement.$world).seesAll,
      },
      source: 'players.ump:80',
    },
    {
      name: 'guarded',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'players.ump:83',
        text: '$viewer.seesAll',
        holds: (announcement: Announcement) => statics.viewer<Player>(announcement.$world).seesAll,
      },
      source: 'players.ump:83',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9wbGF5ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9nYW1lLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS90b3duLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7QUFvRUE7O0FDekRBOztBRDZEQTtBQUNBOztBQUdBOztBQUdBOztBQUdBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUU1RUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FGeUVBOzs7Ozs7Ozs7Ozs7QUFHQSJ9
