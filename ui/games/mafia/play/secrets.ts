// What a player alone knows: the card with their role, and the night's whisper. Each has one size
// and one look, whatever it says.

import { html, type TemplateResult } from 'lit';
import type { Seen } from 'ruleloom/runtime';
import type { Finding, Role } from '../../../../generated/mafia/index.js';
import { portrait } from '../art/portraits.js';
import type { Say, Text } from '../labels.js';
import { isNightTurn, namesOf, type Scene } from '../scene.js';

const IN_A_SENTENCE: Record<Role, Text> = {
  Citizen: 'aCitizen',
  Mafioso: 'aMafioso',
  Detective: 'theDetective',
  Bodyguard: 'theBodyguard',
};

export function roleInSentence(say: Say, role: Role): string {
  return say(IN_A_SENTENCE[role]);
}

function findingText(say: Say, { suspect, role }: Seen<Finding>): string {
  return say('finding', { name: suspect.name, role: roleInSentence(say, role) });
}

function knowledgeOf(scene: Scene): string {
  const { town, me, say } = scene;
  const allies = town.seats.filter((player) => player !== me && me.isAllyOf(player as never));
  const lines = [
    ...(allies.length > 0 ? [say('allies', { names: namesOf(scene, allies) })] : []),
    ...me.findings.map((finding) => findingText(say, finding)).reverse(),
  ];
  return lines.join(' ') || say('nothingKnown');
}

export function cardFace(scene: Scene): TemplateResult | null {
  const { me, say } = scene;
  if (!me.role) return null;
  return html`<span class="playing-card front" part="role">
    ${portrait(me.role)}
    <b class="role-name">${say(`${me.role}Role`)}</b>
    <span>${say(`${me.role}Task`)}</span>
    <span class="knowledge">${knowledgeOf(scene)}</span>
  </span>`;
}

export function cardBack({ say }: Scene): TemplateResult {
  return html`<span class="playing-card back">
    <svg viewBox="0 0 120 120" aria-hidden="true">
      <path d="m60 3 57 57-57 57L3 60Z" />
      <path d="m60 14 46 46-46 46-46-46Z" />
      <path class="keyhole" d="M60 38a12 12 0 0 0-6 22l-4 22h20l-4-22a12 12 0 0 0-6-22Z" />
    </svg>
    <b>${say('turnCard')}</b>
    <span>${say('hidesItself')}</span>
  </span>`;
}

/** All that the view holds about tonight. A refusal is told here too, since it may tell a role. */
export function whisperOf({ town, me, phase, say, complaint }: Scene): string {
  const findings = me.findings.filter(({ night }) => night === town.day);
  const own = me.choice ? say('yourChoice', { name: me.choice.name }) : say('noChoice');
  const lines = [
    ...(complaint ? [`${complaint}.`] : []),
    ...findings.map((finding) => findingText(say, finding)),
    ...(town.guarded ? [say('guarding', { name: town.guarded.name })] : []),
    ...(isNightTurn(phase) ? [own] : []),
    ...town.living.flatMap(({ name, choice }) =>
      choice && name !== me.name ? say('allyChoice', { name, target: choice.name }) : [],
    ),
  ];
  return lines.join(' ') || say('silence');
}
