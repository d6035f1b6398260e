// Ruleloom generated entities.ts from models/workers.
// Do not edit it: change the model, and generate again.

// Loads each class after its parent. The classes reach one another through this file.

export { Field, fieldDefinition } from './entities/Field.js';
export { Obstacle, obstacleDefinition } from './entities/Obstacle.js';
export { Worker, workerDefinition } from './entities/Worker.js';
