// Ruleloom generated model.ts from models/library.
// Do not edit it: change the model, and generate again.

import { defineModel } from 'ruleloom/runtime';
import { bookDefinition, holdDefinition, loanDefinition, memberDefinition } from './entities.js';

export const model = defineModel({
  format: 1,
  name: 'library',
  classes: [memberDefinition, bookDefinition, loanDefinition, holdDefinition],
});

export const { createWorld, restoreWorld } = model;
