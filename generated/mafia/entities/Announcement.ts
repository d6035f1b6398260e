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
  declare day: number;
  declare news: News;
  /** Who was eliminated, was murdered or departed. */
  declare player: Player | null;
  /** At dawn, whom the mafia attacked. */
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
  source: 'game.ump:115',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'day', type: 'Integer', source: 'game.ump:118' },
    { name: 'news', type: { enum: News, name: 'News' }, source: 'game.ump:119' },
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
    { name: 'player', type: 'Player', min: 0, max: 1, source: 'game.ump:122' },
    {
      name: 'attacked',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'night.ump:101',
        text: '$viewer.seesAll',
        holds: (announcement: Announcement) => statics.viewer<Player>(announcement.$world).seesAll,
      },
      source: 'night.ump:101',
    },
    {
      name: 'guarded',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'night.ump:104',
        text: '$viewer.seesAll',
        holds: (announcement: Announcement) => statics.viewer<Player>(announcement.$world).seesAll,
      },
      source: 'night.ump:104',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9nYW1lLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9uaWdodC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7QUFrSEE7O0FBdkdBO0FBMEdBO0FBQ0E7O0FBR0E7O0FDckJBOztBQUdBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUNuR0E7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QURnR0E7Ozs7Ozs7Ozs7OztBQUdBIn0=
