// Draws one moment of the timeline in full: its reason, its transitions and its changes.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Ref } from '../../../runtime/desk/desk.js';
import type { ChangeView, MomentDetail, TakenView } from '../../../runtime/probe/probe.js';
import { link } from '../parts/buttons.js';
import { counted } from '../parts/words.js';
import { classNamed } from './opening.js';
import type { Visit } from './visit.js';

/** More would slow a busy world's timeline, so the rest wait until they are asked for. */
const CHANGES_AT_FIRST = 30;

const SIGNS = { create: '+', add: '+', delete: '−', remove: '−', set: '~', state: '→' };

function entityLink(visit: Visit, entity: Ref): TemplateResult {
  return link(entity.label, () => visit.visit(entity), `${entity.class}#${entity.id}`);
}

function transition(visit: Visit, { entity, machine, transition: id }: TakenView): unknown {
  const chart = classNamed(visit.model, entity.class)?.machines.find(
    ({ name }) => name === machine,
  );
  const taken = chart?.transitions.find((one) => one.id === id);
  if (!taken) return nothing;
  const { trigger, from, to, source } = taken;
  const show = (): void => {
    visit.visit(entity, {});
    visit.showSource({ machine, showsClasses: false, pick: { kind: 'transition', id, source } });
  };
  return html`<li>
    <span class="sign" aria-hidden="true">›</span>
    <span>
      ${entityLink(visit, entity)} took ${link(trigger || 'a transition', show)}
      <span class="faint">${to === null ? `in ${from || machine}` : `to ${to}`}</span>
    </span>
  </li>`;
}

function change(visit: Visit, { kind, entity, member, from, to }: ChangeView): TemplateResult {
  const replacement = html`${from ? html`<del>${from}</del> →` : '='} <ins>${to || 'none'}</ins>`;
  const what = {
    create: 'created',
    delete: 'deleted',
    add: html`gained <ins>${to}</ins>`,
    remove: html`lost <del>${from}</del>`,
    set: replacement,
    state: replacement,
  }[kind];
  return html`<li>
    <span class="sign ${kind}" aria-hidden="true">${SIGNS[kind]}</span>
    <span>${entityLink(visit, entity)} <span class="faint">${member}</span> ${what}</span>
  </li>`;
}

/** `showAll` is null once it has been called. */
export function momentInFull(
  visit: Visit,
  moment: MomentDetail,
  showAll: (() => void) | null,
): TemplateResult {
  const { title, sender, problem, taken, changeCount } = moment;
  const changes = showAll ? moment.changes.slice(0, CHANGES_AT_FIRST) : moment.changes;
  const more = counted(changeCount - changes.length, 'more change');
  return html`<div class="section">
    <p>
      <strong>${title}</strong>
      ${sender && html`<span class="faint">sent by</span> ${entityLink(visit, sender)}`}
    </p>
    ${
      problem &&
      html`<p class="problem">
        ${moment.kind === 'error' ? 'Failed' : 'Refused'}: ${problem.message}
        ${problem.source && link(problem.source, () => visit.showProblem(problem))}
      </p>`
    }
    ${problem && changes.length > 0 ? html`<h3>Taken back</h3>` : nothing}
    <ul class="changes">
      ${taken.slice(0, showAll ? CHANGES_AT_FIRST : undefined).map((one) => transition(visit, one))}
      ${changes.map((one) => change(visit, one))}
    </ul>
    ${
      changes.length < changeCount
        ? html`<p class="faint">
            ${showAll && changes.length < moment.changes.length ? link(more, showAll) : more}
          </p>`
        : nothing
    }
  </div>`;
}

export const momentStyles = css`
  .section {
    overflow-wrap: anywhere;
  }
  .changes {
    display: grid;
    gap: 3px;
  }
  .changes li {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr);
  }
  .sign {
    color: var(--faint);
    font-family: var(--mono);
  }
  .sign:is(.create, .add) {
    color: var(--accent);
  }
  .sign:is(.delete, .remove) {
    color: var(--danger);
  }
  del,
  ins {
    padding-inline: 4px;
    border-radius: 4px;
    background: var(--rose);
    text-decoration: none;
  }
  ins {
    background: var(--tint);
  }
`;
