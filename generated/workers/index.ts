// Ruleloom generated index.ts from models/workers.
// Do not edit it: change the model, and generate again.

export { createWorld, model, restoreWorld } from './model.js';

export { Terrain, Facing, Side } from './enums.js';

export { Field, type FieldInit, type FieldPace } from './entities/Field.js';
export { Obstacle, type ObstacleInit } from './entities/Obstacle.js';
export { Worker, type WorkerInit, type WorkerEvents, type WorkerTask } from './entities/Worker.js';

export { fieldPaceMachine } from './machines/fieldPaceMachine.js';
export { workerTaskMachine } from './machines/workerTaskMachine.js';

export {
  fieldSchema,
  obstacleSchema,
  workerSchema,
  workerWorkerWalkArgsSchema,
  workerStepArgsSchema,
  schemas,
} from './schemas.js';
