// The page with a class's table.

import { html, nothing, type TemplateResult } from 'lit';
import { entitiesOf } from '../../../runtime/desk/names.js';
import type { TableElement, TableSelection } from '../../elements/table/table.js';
import { classNamed, labelFor } from '../../forms/state/sheet.js';
import { nounOf } from '../../forms/words.js';
import { WORDS } from '../words.js';
import { canCreate, detailsOf, heading, lockOn, newText, type Page, type Scene } from './page.js';

function emptyState(scene: Scene, className: string): TemplateResult {
  const { model, wording } = scene;
  const type = classNamed(model, className);
  const names = type.ends
    .filter(({ min, hasInitial, isComposite }) => min > 0 && !hasInitial && !isComposite)
    .map(({ name }) => labelFor(type, name)(wording))
    .join(', ');
  const lock = lockOn(scene, className);
  const advice = lock ? wording.reason(lock) : names && wording.say(WORDS.needs, { names });
  return html`<div class="empty" part="empty">
    <p>${wording.say(WORDS.empty, { class: nounOf(wording, className) })}</p>
    ${advice ? html`<p class="faint">${advice}</p>` : nothing}
  </div>`;
}

export function listPage(scene: Scene, page: Page & { kind: 'list' }): TemplateResult {
  const { world, wording } = scene;
  const open = ({ target, detail }: CustomEvent<TableSelection>): void => {
    ({ filter: page.filter, sort: page.sort } = target as TableElement);
    if (detail.entity) scene.go(detailsOf(detail.entity));
  };
  const create = (): void => scene.go({ kind: 'create', class: page.class });
  return html`<div class="title">
      ${heading(wording.name(page.class))}
      ${
        canCreate(scene, page.class)
          ? html`<button class="primary plus" @click=${create}>
              ${newText(scene, page.class)}
            </button>`
          : nothing
      }
    </div>
    ${
      entitiesOf(world, page.class).length === 0
        ? emptyState(scene, page.class)
        : html`<rl-table
            part="table"
            of=${page.class}
            .filter=${page.filter ?? null}
            .sort=${page.sort ?? null}
            @rl-select=${open}
          ></rl-table>`
    }`;
}
