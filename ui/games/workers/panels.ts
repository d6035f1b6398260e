// What stands around the field: the tally, the buttons and the hints.

import { html, type TemplateResult } from 'lit';
import type { Replay } from '../../../games/workers/replay.js';
import { button } from '../parts/buttons.js';
import { ZOOM_STEP, type Camera } from './camera.js';
import type { Tally } from './crowd.js';
import type { Say } from './labels.js';
import type { Drag } from './pointers.js';

const HIRES = [10, 100, 1000];
const FASTER = 8;

export function tally(tasks: Tally, selected: number, say: Say): TemplateResult {
  const counts = [
    ['workers', tasks.Ready + tasks.Moving + tasks.FINISHED + tasks.FAILED],
    ['selected', selected],
    ['walking', tasks.Moving],
    ['arrived', tasks.FINISHED],
    ['stuck', tasks.FAILED],
  ] as const;
  return html`<dl class="tally" part="tally">
    ${counts.map(
      ([name, count]) =>
        html`<div class=${count > 0 ? name : ''}>
          <dt>${say(name)}</dt>
          <dd>${count.toLocaleString()}</dd>
        </div>`,
    )}
  </dl>`;
}

export interface Steering {
  readonly camera: Camera;
  readonly drag: Drag;
  readonly choose: (drag: Drag) => void;
  readonly fit: () => void;
}

export function steering({ camera, drag, choose, fit }: Steering, say: Say): TemplateResult {
  const choice = (one: Drag): TemplateResult =>
    button({ text: say(one), pressed: one === drag, act: () => choose(one) });
  return html`<div class="drag group" role="group" aria-label=${say('drag')}>
      ${choice('box')} ${choice('pan')}
    </div>
    <div class="zoom group">
      ${button({ text: '−', label: say('zoomOut'), act: () => camera.zoomBy(1 / ZOOM_STEP) })}
      ${button({ text: say('fit'), label: say('fitAll'), act: fit })}
      ${button({ text: '+', label: say('zoomIn'), act: () => camera.zoomBy(ZOOM_STEP) })}
    </div>`;
}

export interface Actions {
  readonly vacancies: number;
  readonly hasSelection: boolean;
  readonly canReplay: boolean;
  readonly isReplaying: boolean;
  readonly selectAll: () => void;
  readonly deselect: () => void;
  readonly hire: (count: number) => void;
  /** Starts the replay, or stops it. */
  readonly replay: () => void;
  readonly restart: () => void;
}

export function actions(given: Actions, say: Say): TemplateResult {
  const { vacancies, hasSelection, canReplay, isReplaying } = given;
  const hire = (count: number): TemplateResult =>
    button({
      text: say('add', { count: count.toLocaleString() }),
      label: say('addWorkers', { count: count.toLocaleString() }),
      enabled: vacancies > 0 && !isReplaying,
      act: () => given.hire(Math.min(count, vacancies)),
    });
  return html`<div class="actions" part="actions">
    <div class="group">
      ${button({ text: say('all'), enabled: !isReplaying, act: given.selectAll })}
      ${button({ text: say('none'), enabled: hasSelection && !isReplaying, act: given.deselect })}
    </div>
    <div class="group">
      ${button({ text: say(isReplaying ? 'stop' : 'replay'), primary: isReplaying, enabled: canReplay || isReplaying, act: given.replay })}
      ${button({ text: say('restart'), act: given.restart })}
    </div>
    <div class="group">${HIRES.map(hire)}</div>
  </div>`;
}

export function replayBanner(replay: Replay, update: () => void, say: Say): TemplateResult {
  const isFaster = replay.speed > 1;
  const toggle = (): void => {
    replay.speed = isFaster ? 1 : FASTER;
    update();
  };
  return html`<div class="banner" part="message">
    <label>${say('replaying')} <progress .value=${replay.progress}></progress></label>
    ${button({ text: say('faster'), pressed: isFaster, act: toggle })}
  </div>`;
}

export function hints(say: Say): TemplateResult {
  return html`<div class="hints" part="hint">
    <p class="for-mouse">${say('mouse')}</p>
    <p class="for-touch">${say('touch')}</p>
    <p id="keys">${say('keys')}</p>
  </div>`;
}
