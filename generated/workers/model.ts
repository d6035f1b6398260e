// Ruleloom generated model.ts from models/workers.
// Do not edit it: change the model, and generate again.

import { defineModel } from 'ruleloom/runtime';
import { fieldDefinition, obstacleDefinition, workerDefinition } from './entities.js';

export const model = defineModel({
  format: 1,
  name: 'workers',
  classes: [fieldDefinition, obstacleDefinition, workerDefinition],
});

export const { createWorld, restoreWorld } = model;
