// The room's settings in the lobby: a summary for all, and a form for whoever may change them.

import { html, nothing, type TemplateResult } from 'lit';
import { countdownText } from '../../../elements/countdown.js';
import { listed, offers, reasonLine, type Scene } from '../scene.js';

/** The arguments of `setTimers` and `setRoles`, and the attributes that they set. */
const TIMERS = {
  debate: 'debateSeconds',
  vote: 'voteSeconds',
  night: 'nightSeconds',
  announcement: 'announcementSeconds',
} as const;
const ROLES = {
  mafiosi: 'mafiaCount',
  detective: 'hasDetective',
  bodyguard: 'hasBodyguard',
  watching: 'deadMayWatch',
} as const;

type Setting = (typeof TIMERS)[keyof typeof TIMERS] | (typeof ROLES)[keyof typeof ROLES];

function argumentsIn(form: HTMLFormElement, settings: Record<string, Setting>): object {
  const valueOf = ({ type, checked, value }: HTMLInputElement): unknown => {
    if (type === 'checkbox') return checked;
    return value === '' ? null : Number(value);
  };
  return Object.fromEntries(
    Object.entries(settings).map(([argument, setting]) => [
      argument,
      valueOf(form.elements.namedItem(setting) as HTMLInputElement),
    ]),
  );
}

function field({ town, wording }: Scene, setting: Setting): TemplateResult {
  const value = town[setting];
  const title = wording.name('Town', setting);
  if (typeof value === 'boolean') {
    return html`<label class="check">
      <input type="checkbox" name=${setting} .defaultChecked=${value} /> ${title}
    </label>`;
  }
  return html`<label class="field">
    ${title}
    <input
      type="number"
      inputmode="numeric"
      name=${setting}
      ?required=${setting !== ROLES.mafiosi}
      .defaultValue=${String(value ?? '')}
    />
  </label>`;
}

function changes(scene: Scene): TemplateResult {
  const { say, send } = scene;
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const isSaved =
      (await send('setTimers', argumentsIn(form, TIMERS))) &&
      (await send('setRoles', argumentsIn(form, ROLES)));
    if (!isSaved) return;
    const details = form.closest('details')!;
    details.open = false;
    details.querySelector('summary')!.focus();
  };
  return html`<details>
    <summary>${say('changeRules')}</summary>
    <form class="stack" @submit=${save}>
      ${Object.values({ ...TIMERS, ...ROLES }).map((setting) => field(scene, setting))}
      ${reasonLine(scene)}
      <button class="primary">${say('saveRules')}</button>
    </form>
  </details>`;
}

export function houseRules(scene: Scene): TemplateResult {
  const { town, say } = scene;
  const count = town.mafiaSize;
  const roles = [
    say(count === 1 ? 'oneMafioso' : 'someMafiosi', { count }),
    ...(town.hasDetective ? [say('aDetective')] : []),
    ...(town.hasBodyguard ? [say('aBodyguard')] : []),
  ];
  const lengths = Object.entries(TIMERS).map(
    ([name, setting]) => [name, countdownText(town[setting] * 1000)] as const,
  );
  return html`<section class="card stack" part="card">
    <h3>${say('settings')}</h3>
    <p part="rules">
      ${say('dealt', { roles: listed(scene, roles) })} ${say('timers', Object.fromEntries(lengths))}
      ${say(town.deadMayWatch ? 'mayWatch' : 'mayNotWatch')}
    </p>
    ${offers(scene, 'setTimers') ? changes(scene) : nothing}
  </section>`;
}
