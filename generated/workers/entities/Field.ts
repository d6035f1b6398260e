// Ruleloom generated entities/Field.ts from models/workers.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { isBlocked, type Area } from '../../../models/workers/ground.js';
import { Worker } from '../entities.js';
import { fieldPaceMachine } from '../machines/fieldPaceMachine.js';
import type { Obstacle } from './Obstacle.js';

export class Field extends Entity {
  /** The length of a step, in milliseconds. */
  static readonly STEP: number = 16;
  declare readonly $types: EntityTypes<'Field', FieldInit, object, 'pace'>;
  declare obstacles: readonly Obstacle[];
  declare workers: readonly Worker[];
  /** The workers that are moving. Only they take steps. */
  declare walkers: readonly Worker[];
  /** The milliseconds of all steps so far. It stands still while nobody walks. */
  declare time: number;
  declare readonly pace: FieldPace;

  get vacancies(): number {
    return Field.maximumNumberOfWorkers() - this.numberOfWorkers();
  }

  /** The positions at which a worker would touch an obstacle. */
  get barred(): readonly Area[] {
    return this.obstacles.map((obstacle) => ({
        left: obstacle.x - Worker.REACH - Worker.CENTRE_X,
        top: obstacle.y - Worker.REACH - Worker.CENTRE_Y,
        right: obstacle.x + obstacle.width + Worker.REACH - Worker.CENTRE_X,
        bottom: obstacle.y + obstacle.height + Worker.REACH - Worker.CENTRE_Y,
      }));
  }

  step(): void {
    this.time += Field.STEP;
    for (const worker of this.walkers) { $lap('field.ump:39'); worker.step(); }
  }

  /** Puts new workers on free ground around the origin, in a square that grows with their number. */
  hire(count: number): void {
    // In hundredths of a unit. Each miss widens the square, so that free ground is always found.
    const spread = Math.ceil(150 + 20 * Math.sqrt(this.numberOfWorkers() + count));
    for (let hired = 0, misses = 0; hired < count; ) {
      $lap('field.ump:49');
      const range = spread + misses * misses;
      const x = this.$world.random.int(-range, range) / 100;
      const y = this.$world.random.int(-range, range) / 100;
      if (isBlocked(this.barred, x, y)) misses++;
      else {
        this.$world.create(Worker, { field: this, x, y });
        hired++;
        misses = 0;
      }
    }
  }

  addObstacle(obstacle: Obstacle): boolean {
    return this.$add('obstacles', obstacle);
  }

  removeObstacle(obstacle: Obstacle): boolean {
    return this.$remove('obstacles', obstacle);
  }

  /** Adds to `obstacles` at an index. False if it is there already. */
  addObstacleAt(obstacle: Obstacle, index: number): boolean {
    return this.$add('obstacles', obstacle, { index });
  }

  /** Puts it at an index of `obstacles`, whether or not it was there. */
  addOrMoveObstacleAt(obstacle: Obstacle, index: number): boolean {
    return this.$add('obstacles', obstacle, { index, move: true });
  }

  /** Umple's accessor, which is here because the model's code uses it. */
  numberOfWorkers(): number {
    return this.$count('workers');
  }

  addWorker(worker: Worker): boolean {
    return this.$add('workers', worker);
  }

  removeWorker(worker: Worker): boolean {
    return this.$remove('workers', worker);
  }

  /** Adds to `workers` at an index. False if it is there already. */
  addWorkerAt(worker: Worker, index: number): boolean {
    return this.$add('workers', worker, { index });
  }

  /** Puts it at an index of `workers`, whether or not it was there. */
  addOrMoveWorkerAt(worker: Worker, index: number): boolean {
    return this.$add('workers', worker, { index, move: true });
  }

  /** Umple's accessor, which is here because the model's code uses it. */
  static maximumNumberOfWorkers(): number {
    return 5000;
  }

  /** Umple's accessor, which is here because the model's code uses it. */
  hasWalkers(): boolean {
    return this.$count('walkers') > 0;
  }

  addWalker(walker: Worker): boolean {
    return this.$add('walkers', walker);
  }

  removeWalker(walker: Worker): boolean {
    return this.$remove('walkers', walker);
  }

  /** Adds to `walkers` at an index. False if it is there already. */
  addWalkerAt(walker: Worker, index: number): boolean {
    return this.$add('walkers', walker, { index });
  }

  /** Puts it at an index of `walkers`, whether or not it was there. */
  addOrMoveWalkerAt(walker: Worker, index: number): boolean {
    return this.$add('walkers', walker, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Field. */
export interface FieldInit {
  obstacles?: readonly Obstacle[];
  workers?: readonly Worker[];
  walkers?: readonly Worker[];
  time?: number;
}

/** The states of `Field.pace`. */
export type FieldPace = 'Resting' | 'Running';

export const fieldDefinition: ClassDefinition<Field> = {
  name: 'Field',
  entity: Field,
  source: 'field.ump:5',
  attributes: [
    {
      name: 'time',
      type: 'Integer',
      initial: () => 0,
      editable: {
        source: 'field.ump:17',
        text: 'false',
        holds: () => false,
        reason: (): string => 'Time passes only in steps',
      },
      source: 'field.ump:17',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'obstacles',
      type: 'Obstacle',
      min: 0,
      max: Infinity,
      opposite: 'field',
      composite: true,
      source: 'field.ump:9',
    },
    {
      name: 'workers',
      type: 'Worker',
      min: 0,
      max: 5000,
      opposite: 'field',
      composite: true,
      source: 'field.ump:10',
    },
    {
      name: 'walkers',
      type: 'Worker',
      min: 0,
      max: Infinity,
      source: 'field.ump:14',
    },
  ],
  derived: [
    { name: 'vacancies', type: 'Integer', source: 'field.ump:11' },
    { name: 'barred', type: { list: 'Unknown' }, source: 'field.ump:20' },
  ],
  methods: [
    { name: 'step', source: 'field.ump:37' },
    {
      name: 'hire',
      source: 'field.ump:43',
      pre: [
        {
          source: 'field.ump:44',
          text: 'count >= 1 && count % 1 == 0',
          holds: (_field: Field, [count]: [number]) => count >= 1 && count % 1 == 0,
          reason: (): string => 'Hire a whole number of workers, from 1',
        },
        {
          source: 'field.ump:45',
          text: 'count <= vacancies',
          holds: (field: Field, [count]: [number]) => count <= field.vacancies,
          reason: (field: Field): string => `The field has room for only ${field.vacancies} more`,
        },
      ],
    },
  ],
  machines: [{ name: 'pace', logic: fieldPaceMachine, source: 'field.ump:29' }],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy93b3JrZXJzL3dvcmtlci51bXAiLCIuLi8uLi8uLi9tb2RlbHMvd29ya2Vycy9maWVsZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7OztBQUdBOzs7OztBQ0NBOzs7O0FBSUE7QUFDQTs7QUFJQTs7QUFHQTtBQVlBOztBQWxCQTtBQUFBOzs7O0FBU0E7QUFBQTtBQUVBO0FBQ0E7QUFDQTtBQUNBOzs7O0FBWUE7QUFDQTtBQUNBOzs7O0FBSUE7O0FBS0E7QUFDQTs7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7Ozs7QUFoREE7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFDQTs7OztBQUFBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBSUE7Ozs7QUFBQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFHQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQTJCQTtBQUFBOzs7OztBQUNBO0FBQUEifQ==
