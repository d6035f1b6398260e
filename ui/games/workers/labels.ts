// The words of `<rl-workers>`. A page replaces each by its key, after `workers.`.

import type { LabelValues, Wording } from '../../base/labels.js';

const TEXTS = {
  field: 'Field',
  mouse:
    'Click or drag to select, with Shift to add. Right-click to send. The wheel zooms, and the middle button pans.',
  touch: 'Tap a worker, then the ground to send it. Drag to pan, and pinch to zoom.',
  keys: 'Arrows move the cursor, and with Shift draw a box. Space selects, N takes the next worker, Enter sends. W, A, S and D pan; + and − zoom.',

  workers: 'Workers',
  selected: 'Selected',
  walking: 'Walking',
  arrived: 'Arrived',
  stuck: 'Stuck',

  drag: 'What dragging does',
  box: 'Box',
  pan: 'Pan',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit',
  fitAll: 'Fit all workers in view',
  all: 'Select all',
  none: 'Deselect',
  add: '+{count}',
  addWorkers: 'Add {count} workers',
  replay: 'Replay',
  replaying: 'Replaying',
  faster: 'Faster',
  stop: 'Stop',
  restart: 'Reset',

  place: '{x} across, {y} down',
  worker: 'Worker {number}, {task}, at {place}',
  Ready: 'idle',
  Moving: 'walking',
  FINISHED: 'arrived',
  FAILED: 'stuck',
  Rock: 'Rock, at {place}',
  Wood: 'Wood, at {place}',
  Pond: 'Pond, at {place}',
  Wall: 'Wall, at {place}',
  oneSelected: 'Selected: {worker}.',
  manySelected: '{count} workers selected.',
  noneSelected: 'Nobody is selected.',
  selectFirst: 'Select a worker first.',
  sent: 'Sent {count} to {place}.',
  added: 'Added {count}. The field has {total}.',
  someStuck: '{stuck} stuck, {walking} walking.',
  resting: 'Nobody is walking: {arrived} arrived, {stuck} stuck.',
  exact: 'The replay ended exactly as the run did.',
  inexact: 'The replay did not end as the run did.',
};

export type Say = (key: keyof typeof TEXTS, values?: LabelValues) => string;

export function speakerOf(wording: Wording): Say {
  return (key, values) => wording.say([`workers.${key}`, TEXTS[key]], values);
}
