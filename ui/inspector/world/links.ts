// `<rl-inspector-links>`: the objects that one member holds, a page at a time.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Page, Ref } from '../../../runtime/desk/desk.js';
import { Answer } from '../parts/answer.js';
import { button, link } from '../parts/buttons.js';
import { shared } from '../parts/styles.js';
import { numeral } from '../parts/words.js';
import { PaneElement } from './pane.js';

const PAGE = 10;

export class LinksElement extends PaneElement {
  static readonly tag = 'rl-inspector-links';
  static override properties = {
    owner: { attribute: false },
    member: { attribute: false },
    links: { attribute: false },
  };
  static override styles = [
    shared,
    css`
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 2px 10px;
      }
      li {
        min-width: 0;
      }
      .pager {
        display: flex;
        align-items: center;
      }
      .figure {
        margin-inline-end: 4px;
      }
    `,
  ];

  declare owner: number;
  declare member: string;
  /** Its first items, as they came with the owner. */
  declare links: Page<Ref>;

  readonly #later = new Answer<Page<Ref> | null>(this);
  #page = 0;

  get #offset(): number {
    return Math.max(0, Math.min(this.#page, Math.ceil(this.links.total / PAGE) - 1)) * PAGE;
  }

  get #isAtHand(): boolean {
    return Math.min(this.#offset + PAGE, this.links.total) <= this.links.items.length;
  }

  protected override willUpdate(): void {
    if (this.#isAtHand) return;
    const { probe, revision } = this.visit;
    const search = { within: { id: this.owner, member: this.member }, offset: this.#offset };
    this.#later.follow([search.offset], revision, () => probe.search({ ...search, limit: PAGE }));
  }

  protected override render(): TemplateResult {
    const { total, items } = this.links;
    if (total === 0) return html`<span class="faint">none</span>`;
    const offset = this.#offset;
    const shown = this.#isAtHand
      ? items.slice(offset, offset + PAGE)
      : (this.#later.value?.items ?? []);
    const follow = (to: Ref): TemplateResult =>
      link(to.label, () => this.visit.visit(to), `${to.class}#${to.id}`);
    return html`<ul>
        ${shown.map((to) => html`<li>${follow(to)}</li>`)}
      </ul>
      ${this.#isAtHand ? nothing : this.#later.error} ${total > PAGE ? this.#pager() : nothing}`;
  }

  #pager(): TemplateResult {
    const { member, links } = this;
    const offset = this.#offset;
    const turn = (by: number): { enabled: boolean; act: () => void } => ({
      enabled: offset + by * PAGE >= 0 && offset + by * PAGE < links.total,
      act: () => {
        this.#page = offset / PAGE + by;
        this.requestUpdate();
      },
    });
    const end = Math.min(offset + PAGE, links.total);
    return html`<div class="pager">
      <span class="figure">${numeral(offset + 1)}–${numeral(end)} of ${numeral(links.total)}</span>
      ${button({ icon: 'previous', label: `Previous ${member}`, ...turn(-1) })}
      ${button({ icon: 'next', label: `Next ${member}`, ...turn(1) })}
    </div>`;
  }
}
