// Ruleloom generated entities/Worker.ts from models/workers.
// Do not edit it: change the model, and generate again.

import { Entity, statics, type ClassDefinition, type EntityTypes, type World } from 'ruleloom/runtime';
import { isBlocked } from '../../../models/workers/ground.js';
import { Field } from '../entities.js';
import { Facing, Side } from '../enums.js';
import { workerTaskMachine } from '../machines/workerTaskMachine.js';

export class Worker extends Entity {
  /** Units a second. */
  static readonly SPEED: number = 1;
  /** The offset from a worker's position to its centre. */
  static readonly CENTRE_X: number = 0.25;
  static readonly CENTRE_Y: number = 0.375;
  /** How near its centre comes to an obstacle. */
  static readonly REACH: number = 0.2;
  /** This near to its target, it has arrived. */
  static readonly NEAR: number = 0.01;
  /** It has moved once its squared distance from the recorded position is above this. */
  static readonly PROGRESS: number = 0.001;
  /** It is stuck once it has not moved for longer than this. */
  static readonly PATIENCE: number = 500;
  declare readonly $types: EntityTypes<'Worker', WorkerInit, WorkerEvents, 'task'>;
  declare field: Field;
  declare readonly number: number;
  /** Its position, which is its top left corner. */
  declare x: number;
  declare y: number;
  declare facing: Facing;
  declare side: Side;
  /** The position that it walks to, or last did. */
  declare targetX: number;
  declare targetY: number;
  /** Where and when it was last seen to have moved. */
  declare recordedX: number;
  declare recordedY: number;
  declare recordedAt: number;
  declare readonly task: WorkerTask;

  get name(): string {
    return `Worker ${this.number}`;
  }

  workerWalk(pointX: number, pointY: number): boolean {
    return this.$send('workerWalk', { pointX, pointY });
  }

  step(): boolean {
    return this.$send('step');
  }

  /** The target is the point less the offset, so that the worker's centre ends on the point. */
  protected aimAt(pointX: number, pointY: number): void {
    this.targetX = pointX - Worker.CENTRE_X;
    this.targetY = pointY - Worker.CENTRE_Y;
    if (this.targetY != this.y) this.facing = this.targetY < this.y ? Facing.Back : Facing.Forward;
    if (this.targetX != this.x) this.side = this.targetX < this.x ? Side.Left : Side.Right;
    this.record();
  }

  protected hasArrived(): boolean {
    const across = this.targetX - this.x;
    const down = this.targetY - this.y;
    return Math.sqrt(across * across + down * down) <= Worker.NEAR;
  }

  protected hasMoved(): boolean {
    const across = this.x - this.recordedX;
    const down = this.y - this.recordedY;
    return across * across + down * down > Worker.PROGRESS;
  }

  private record(): void {
    this.recordedX = this.x;
    this.recordedY = this.y;
    this.recordedAt = this.field.time;
  }

  /** One stride, straight at the target and never past it, unless an obstacle is in the way. */
  protected walk(): void {
    const across = this.targetX - this.x;
    const down = this.targetY - this.y;
    const share = (Worker.SPEED * Field.STEP) / 1000 / Math.sqrt(across * across + down * down);
    const nextX = share < 1 ? this.x + across * share : this.targetX;
    const nextY = share < 1 ? this.y + down * share : this.targetY;
    if (isBlocked(this.field.barred, nextX, nextY)) return;
    this.x = nextX;
    this.y = nextY;
  }

  /** The one with this `number`. Outside the model, pass the world. */
  static getWithNumber(value: number, world?: World): Worker | null {
    return statics.find(Worker, 'number', value, world);
  }

  static hasWithNumber(value: number, world?: World): boolean {
    return statics.find(Worker, 'number', value, world) !== null;
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Worker. */
export interface WorkerInit {
  field?: Field;
  x: number;
  y: number;
  facing?: Facing;
  side?: Side;
  targetX?: number;
  targetY?: number;
  recordedX?: number;
  recordedY?: number;
  recordedAt?: number;
}

/** The events of the class Worker, each with its arguments. */
export interface WorkerEvents {
  workerWalk: { pointX: number; pointY: number };
  step: object;
}

/** The states of `Worker.task`. */
export type WorkerTask = { readonly Idle: 'Ready' | 'FINISHED' | 'FAILED' } | 'Moving';

export const workerDefinition: ClassDefinition<Worker> = {
  name: 'Worker',
  entity: Worker,
  source: 'worker.ump:9',
  attributes: [
    { name: 'number', type: 'Integer', unique: 'auto', source: 'worker.ump:25' },
    { name: 'x', type: 'Double', source: 'worker.ump:29' },
    { name: 'y', type: 'Double', source: 'worker.ump:30' },
    {
      name: 'facing',
      type: { enum: Facing, name: 'Facing' },
      initial: (): Facing => Facing.Forward,
      source: 'worker.ump:31',
      literal: true,
    },
    {
      name: 'side',
      type: { enum: Side, name: 'Side' },
      initial: (): Side => Side.Right,
      source: 'worker.ump:32',
      literal: true,
    },
    {
      name: 'targetX',
      type: 'Double',
      initial: () => 0,
      source: 'worker.ump:35',
    },
    {
      name: 'targetY',
      type: 'Double',
      initial: () => 0,
      source: 'worker.ump:36',
    },
    {
      name: 'recordedX',
      type: 'Double',
      initial: () => 0,
      source: 'worker.ump:39',
    },
    {
      name: 'recordedY',
      type: 'Double',
      initial: () => 0,
      source: 'worker.ump:40',
    },
    {
      name: 'recordedAt',
      type: 'Integer',
      initial: () => 0,
      source: 'worker.ump:41',
    },
  ],
  ends: [
    {
      name: 'field',
      type: 'Field',
      min: 1,
      max: 1,
      opposite: 'workers',
      source: 'field.ump:10',
    },
  ],
  derived: [{ name: 'name', type: 'String', source: 'worker.ump:26' }],
  methods: [
    { name: 'aimAt', source: 'worker.ump:64' },
    { name: 'hasArrived', source: 'worker.ump:72' },
    { name: 'hasMoved', source: 'worker.ump:78' },
    { name: 'record', source: 'worker.ump:84' },
    { name: 'walk', source: 'worker.ump:91' },
  ],
  events: [
    {
      name: 'workerWalk',
      parameters: [{ name: 'pointX', type: 'Double' }, { name: 'pointY', type: 'Double' }],
      source: 'worker.ump:45',
    },
    { name: 'step', source: 'worker.ump:56' },
  ],
  machines: [{ name: 'task', logic: workerTaskMachine, source: 'worker.ump:43' }],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy93b3JrZXJzL3dvcmtlci51bXAiLCIuLi8uLi8uLi9tb2RlbHMvd29ya2Vycy9maWVsZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7OztBQUdBOzs7OztBQUtBOzs7Ozs7Ozs7Ozs7Ozs7QUNDQTtBRGVBOztBQUlBO0FBQ0E7QUFDQTtBQUNBOztBQUdBO0FBQ0E7O0FBR0E7QUFDQTtBQUNBO0FBRUE7O0FBakJBO0FBQUE7OztBQW1CQTtBQUFBOzs7QUFXQTtBQUFBOzs7O0FBUUE7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7QUFHQTtBQUNBO0FBQ0E7QUFDQTs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7OztBQTFFQTs7OztBQUFBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FBTUE7Ozs7Ozs7QUFDQSJ9
