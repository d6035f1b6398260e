// `<rl-room-overview>`: any model's room, for a game that has no element of its own.

import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entity } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { describeModel } from '../../../runtime/description/describe.js';
import { entitiesOf, refOf } from '../../../runtime/desk/names.js';
import type { Registrable } from '../../base/element.js';
import { refText } from '../../base/labels.js';
import { StateElement } from '../../elements/state.js';
import { TableElement } from '../../elements/table/table.js';
import { EventElement } from '../../forms/event.js';
import { classOf, gameEvents } from '../room/reading.js';
import { RoomPart } from '../room/room-part.js';
import { lobbyStyles } from '../styles.js';

const styles = css`
  .actor {
    align-items: start;
  }
  summary {
    padding-block: 0.5rem;
    font-weight: 620;
    cursor: pointer;
  }
  rl-table {
    max-height: 24rem;
  }
`;

/**
 * The events that the player could send, and a table of each class.
 *
 * @internal
 * @tag rl-room-overview
 */
export class OverviewElement extends RoomPart {
  static readonly tag = 'rl-room-overview';
  static override styles = [lobbyStyles, styles];

  protected static override get uses(): readonly Registrable[] {
    return [EventElement, StateElement, TableElement];
  }

  protected override draw(room: JoinedRoom): TemplateResult {
    const groups = describeModel(room.world)
      .classes.filter(({ kind }) => kind === 'class')
      .map(({ name }) => {
        const entities = entitiesOf(room.world, name).filter(({ $class }) => $class === name);
        return { name, entities };
      })
      .filter(({ entities }) => entities.length > 0);
    const actors = groups
      .flatMap(({ entities }) => entities)
      .filter((entity) => gameEvents(room, entity).length > 0);
    return html`<div class="stack">
      <section class="card stack">
        <h3>${this.say('moves')}</h3>
        ${repeat(
          actors,
          (entity) => entity,
          (entity) => this.#actor(room, entity),
        )}
        <p class="hint" ?hidden=${actors.length > 0}>${this.say('noMoves')}</p>
      </section>
      <section class="card">
        <h3>${this.say('entities')}</h3>
        ${repeat(
          groups,
          ({ name }) => name,
          ({ name, entities }) =>
            html`<details open>
              <summary>
                ${this.wording.name(name)} <span class="hint">${entities.length}</span>
              </summary>
              <rl-table of=${name}></rl-table>
            </details>`,
        )}
      </section>
    </div>`;
  }

  #actor(room: JoinedRoom, entity: Entity): TemplateResult {
    return html`<div class="row">
        <b>${refText(this.wording, refOf(entity))}</b>
        <rl-state
          .entity=${entity}
          timers
          ?hidden=${classOf(entity).machines.length === 0}
        ></rl-state>
      </div>
      <div class="actor row">
        ${repeat(
          gameEvents(room, entity),
          (name) => name,
          (name) => html`<rl-event collapsed name=${name} .entity=${entity}></rl-event>`,
        )}
      </div>`;
  }
}
