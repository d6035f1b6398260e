// `<rl-workers>`. It holds no rule: it sends `workerWalk`, and draws where the model has everyone.

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Refusal } from 'ruleloom/runtime';
import { Loop } from '../../../games/workers/loop.js';
import type { Command } from '../../../games/workers/recording.js';
import { Replay } from '../../../games/workers/replay.js';
import { Run } from '../../../games/workers/run.js';
import type { Point, SetUp } from '../../../games/workers/setup.js';
import type { Field, Worker } from '../../../generated/workers/index.js';
import type { Area } from './area.js';
import { fire } from '../../base/events.js';
import { WordedElement } from '../../base/worded-element.js';
import { frameStyles } from '../parts/frame-styles.js';
import { isStill } from '../parts/motion.js';
import { Camera, holds } from './camera.js';
import { centreOf, Crowd } from './crowd.js';
import type { WorkersOrder, WorkersSelection } from './events.js';
import type { Hand } from './hand.js';
import { Keys } from './keys.js';
import { speakerOf, type Say } from './labels.js';
import { cursorText, Lookout, placeText, selectionText } from './news.js';
import { Painter } from './painter.js';
import { actions, hints, replayBanner, steering, tally } from './panels.js';
import { Pointers, type Drag } from './pointers.js';
import { fieldStyles } from './styles.js';

/**
 * A field of workers, who are selected and sent walking in real time. It is 40rem high unless the
 * page says otherwise, and light or dark as the page's `color-scheme` says.
 *
 * @tag rl-workers
 * @fires {CustomEvent<WorkersSelection>} rl-workers-select - The user has changed the selection.
 * @fires {CustomEvent<WorkersOrder>} rl-workers-order - The user has sent the selected workers.
 * @csspart field - The field, with the buttons that lie on it.
 * @csspart tally - How many workers are selected, walking, arrived and stuck.
 * @csspart actions - The buttons that select, replay, reset and add workers.
 * @csspart message - What lies at the top of the field: a replay's progress, or a remark.
 * @csspart hint - How to play.
 * @cssprop --rl-accent - The colour of pressed buttons and the focus.
 * @cssprop --rl-grass - The colour of the field.
 */
export class WorkersElement extends WordedElement {
  static readonly tag = 'rl-workers';
  static override styles = [frameStyles, fieldStyles];
  static override properties = { seed: {} };

  /** Decides where new workers stand. Without one, each field is different. A change restarts. */
  declare seed: string | null;

  readonly #loop = new Loop((elapsed) => this.#frame(elapsed));
  readonly #camera = new Camera(this.#loop.wake);
  readonly #crowd = new Crowd();
  readonly #hand: Hand = {
    camera: this.#camera,
    crowd: () => this.#crowd.read(this.#shown),
    selected: () => this.selected,
    select: (workers) => this.#select(workers),
    order: (to) => this.#order(to),
    outline: (box) => {
      this.#box = this.#replay ? null : box;
      this.#loop.wake();
    },
  };
  readonly #pointers = new Pointers(this.#hand);
  readonly #keys = new Keys(this.#hand, (cursor) =>
    this.#tell(cursorText(this.#shown, cursor, this.#hand.crowd().at(cursor), this.#say)),
  );
  #lookout = new Lookout();
  #painter: Painter | null = null;
  #sizes: ResizeObserver | null = null;

  #setUp: SetUp = {};
  #started: { readonly run: Run; readonly seed: string | null } | null = null;
  #replay: Replay | null = null;
  #selected: ReadonlySet<Worker> = new Set();
  #box: Area | null = null;
  /** The keyboard is in use on the field, so its cursor shows. */
  #isKeyed = false;
  /** What a screen reader was last told. It lies on the field too, if it `shows`. */
  #news = { text: '', shows: false };
  /** The figures in the template that frames change. */
  #figuresShown = '';

  constructor() {
    super();
    this.seed = null;
  }

  /** The model's `Field`. `restart` puts another here. */
  get field(): Field {
    return this.#run.field;
  }

  /** The workers that an order goes to, in the order in which they were selected. */
  get selected(): readonly Worker[] {
    return [...this.#selected].filter((worker) => !worker.$deleted);
  }

  set selected(workers: readonly Worker[]) {
    this.#selected = new Set(workers.filter((worker) => worker.$world === this.field.$world));
    this.#changed();
  }

  /** Starts a new field, with the last one's set-up unless given another. */
  restart(setUp: SetUp = this.#setUp): void {
    const { seed } = this;
    const run = new Run(setUp, seed ?? Math.random(), this.#loop.wake);
    this.#started?.run.field.$world.dispose();
    this.#started = { run, seed };
    this.#setUp = setUp;
    this.#replay = null;
    this.#selected = new Set();
    this.#lookout = new Lookout();
    this.#camera.reset();
    this.#tell('');
  }

  /** Where a point of the field is in the window, as a pointer event's `clientX` and `clientY`. */
  clientPointOf(point: Point): Point {
    const camera = this.#camera;
    const { x, y } = camera.pixelOf(point);
    const box = this.#surface?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: box.left + (x * box.width) / (camera.width || 1),
      y: box.top + (y * box.height) / (camera.height || 1),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#loop.stop();
    this.#sizes?.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#followSeed();
  }

  protected override render(): TemplateResult {
    const say = this.#say;
    const [pointers, replay, news] = [this.#pointers, this.#replay, this.#news];
    const isCoarse = this.ownerDocument.defaultView?.matchMedia('(pointer: coarse)').matches;
    const drag = pointers.drag ?? (isCoarse ? 'pan' : 'box');
    const selected = replay?.sent.size ?? this.selected.length;
    const fit = (): void => this.#camera.fit(this.#hand.crowd().figures);
    return html`<div class="frame ${this.#isKeyed ? 'keyed' : ''}">
      ${tally(this.#crowd.tally, selected, say)}
      <div class="stage" part="field">
        <div
          class="surface ${drag}"
          role="application"
          tabindex="0"
          aria-label=${say('field')}
          aria-describedby="keys"
          @pointerdown=${this.#press}
          @pointermove=${pointers.move}
          @pointerup=${pointers.release}
          @pointercancel=${pointers.abandon}
          @mousedown=${this.#keepFromScrolling}
          @contextmenu=${pointers.menu}
          @wheel=${pointers.wheel}
          @keydown=${this.#key}
          @keyup=${this.#keyUp}
          @blur=${() => this.#useKeys(false)}
        >
          <canvas aria-hidden="true"></canvas><canvas aria-hidden="true"></canvas>
        </div>
        ${replay ? replayBanner(replay, () => this.requestUpdate(), say) : nothing}
        ${news.shows ? html`<p class="banner" part="message" aria-hidden="true">${news.text}</p>` : nothing}
        ${steering({ camera: this.#camera, drag, choose: this.#chooseDrag, fit }, say)}
      </div>
      ${actions(
        {
          vacancies: this.field.vacancies,
          hasSelection: selected > 0,
          canReplay: this.#run.canReplay,
          isReplaying: replay !== null,
          selectAll: () => this.#select(this.field.workers),
          deselect: () => this.#select([]),
          hire: (count) => this.#hire(count),
          replay: () => this.#showReplay(replay ? null : new Replay(this.#run.recording)),
          restart: () => this.restart(),
        },
        say,
      )}
      ${hints(say)}
      <p class="news" role="status">${keyed(news, html`<span>${news.text}</span>`)}</p>
    </div>`;
  }

  protected override firstUpdated(): void {
    const [ground, above] = this.renderRoot.querySelectorAll('canvas');
    this.#painter = new Painter(this.#camera, ground!, above!);
    if (this.isConnected) this.#start();
  }

  get #run(): Run {
    this.#followSeed();
    return this.#started!.run;
  }

  get #shown(): Field {
    return (this.#replay ?? this.#run).field;
  }

  get #say(): Say {
    return speakerOf(this.wording);
  }

  get #surface(): HTMLElement | null {
    return this.shadowRoot?.querySelector('.surface') ?? null;
  }

  #followSeed(): void {
    if (!this.#started || this.#started.seed !== this.seed) this.restart();
  }

  #start(): void {
    const view = this.ownerDocument.defaultView!;
    this.#sizes = new view.ResizeObserver((entries) => {
      const { width, height } = entries.at(-1)!.contentRect;
      this.#camera.resize(width, height);
      // At once, or the old picture would show stretched for a frame.
      this.#paint();
    });
    this.#sizes.observe(this.#surface!);
    this.#loop.start(view);
  }

  /** The run waits while its replay is shown. */
  #frame(elapsed: number): boolean {
    const replay = this.#replay;
    (replay ?? this.#run).advance(elapsed);
    if (replay && !replay.needsFrames) {
      this.#showReplay(null);
      this.#tell(this.#say(replay.isExact ? 'exact' : 'inexact'), true);
    }
    this.#paint();
    const news = !replay && this.#lookout.news(this.#crowd.tally, this.field.time, this.#say);
    if (news) this.#tell(news);
    return (this.#replay ?? this.#run).needsFrames;
  }

  #paint(): void {
    const replay = this.#replay;
    const { figures, tally: tasks } = this.#hand.crowd();
    const view = this.ownerDocument.defaultView;
    this.#painter?.paint({
      field: this.#shown,
      figures,
      selected: replay?.sent ?? this.#selected,
      box: this.#box,
      cursor: this.#isKeyed ? this.#keys.cursor : null,
      isCalm: view !== null && isStill(this, view),
    });
    const progress = replay && [Math.floor(replay.progress * 100), replay.sent.size];
    const shown = JSON.stringify([tasks, progress, this.#run.canReplay]);
    if (shown !== this.#figuresShown) this.requestUpdate();
    this.#figuresShown = shown;
  }

  #changed(): void {
    this.requestUpdate();
    this.#loop.wake();
  }

  #tell(text: string, shows = false): void {
    this.#news = { text, shows };
    this.#changed();
  }

  #select(workers: readonly Worker[]): void {
    if (this.#replay) return;
    const before = this.#selected;
    this.selected = workers;
    const { selected } = this;
    this.#tell(selectionText(selected, this.#say));
    if (selected.length === before.size && selected.every((worker) => before.has(worker))) return;
    fire<WorkersSelection>(this, 'rl-workers-select', { workers: selected });
  }

  /** Tells whether the model took it, and shows why if not. */
  #command(command: Command): boolean {
    try {
      this.#run.command(command);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#tell(this.wording.reason(error.message), true);
      return false;
    }
  }

  #order(to: Point): void {
    if (this.#replay) return;
    const say = this.#say;
    const workers = this.selected;
    if (workers.length === 0) return this.#tell(say('selectFirst'), true);
    if (!this.#command({ kind: 'walk', ids: workers.map(({ $id }) => $id), to })) return;
    this.#tell(say('sent', { count: workers.length, place: placeText(to, say) }));
    fire<WorkersOrder>(this, 'rl-workers-order', { workers, ...to });
  }

  #hire(count: number): void {
    if (!this.#command({ kind: 'hire', count })) return;
    const { workers } = this.field;
    const places = workers.slice(-count).map(centreOf);
    const view = this.#camera.view();
    if (!places.every((place) => holds(view, place))) this.#camera.fit(places);
    this.#tell(this.#say('added', { count, total: workers.length }));
  }

  #showReplay(replay: Replay | null): void {
    this.#replay = replay;
    this.#tell(replay ? this.#say('replaying') : '');
  }

  #useKeys(isKeyed: boolean): void {
    if (!isKeyed) this.#keys.endBox();
    this.#isKeyed = isKeyed;
    this.#changed();
  }

  readonly #chooseDrag = (drag: Drag): void => {
    this.#pointers.drag = drag;
    this.requestUpdate();
  };

  readonly #press = (event: PointerEvent): void => {
    this.#useKeys(false);
    this.#pointers.press(event);
  };

  /** Some browsers scroll the page by the middle button. */
  readonly #keepFromScrolling = (event: MouseEvent): void => {
    if (event.button === 1) event.preventDefault();
  };

  readonly #key = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') this.#pointers.abandon();
    if (!this.#keys.press(event)) return;
    event.preventDefault();
    this.#useKeys(true);
  };

  readonly #keyUp = ({ key }: KeyboardEvent): void => {
    if (key === 'Shift') this.#keys.endBox();
    if (key === 'Tab') this.#useKeys(true);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-workers': WorkersElement;
  }
}
