// One world as the panes see it: its latest status and model, the user's outlook on it, and all
// that the user can do to it.

import type { ReactiveElement } from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import type { ModelDescription } from '../../../runtime/description/description.js';
import type { Desk, EntityView, Problem, Ref } from '../../../runtime/desk/desk.js';
import type { ClockCommand, Probe, Status } from '../../../runtime/probe/probe.js';
import { Answer } from '../parts/answer.js';
import { Pace } from '../parts/pace.js';
import type { Course } from '../parts/transport.js';
import { carriedOver, firstOf, newcomer } from './opening.js';
import { FIRST_OUTLOOK, type Outlook } from './outlook.js';

/** What was true of a world at one time. */
interface Sight {
  readonly probe: Probe;
  readonly status: Status;
  readonly model: ModelDescription;
  /** For the forms. It tells of changes at the inspector's pace, and is new with each edition. */
  readonly desk: Desk;
  /** When the status came, by `performance.now()`. */
  readonly at: number;
  /** What the outlook needed to fit it, if anything. */
  readonly fit: Partial<Outlook> | null;
}

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly action: string;
  readonly act: () => void;
}

const outlooks = new WeakMap<Probe, Outlook>();

export class Visit {
  /** What went wrong with the last thing that the user asked for. */
  complaint: string | null = null;
  /** What the user must confirm. */
  question: Question | null = null;

  readonly #host: ReactiveElement;
  readonly #pace: Pace;
  readonly #asked: Answer<Sight>;
  readonly #chosen: Answer<EntityView | null>;
  readonly #listeners = new Set<() => void>();
  #sight: Sight | null = null;
  #revision = 0;
  /** The moment that the user is on the way to, and the revision that will show the arrival. */
  #goal: { readonly number: number; readonly shownBy: number } | null = null;
  #isTravelling = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#pace = new Pace(host, () => this.refresh());
    this.#asked = new Answer(host);
    this.#chosen = new Answer(host);
  }

  /** Call it on each update. */
  follow(probe: Probe): void {
    this.#pace.follow(probe);
    this.#asked.follow([probe], this.#revision, () => this.#look(probe));
    const sight = this.#asked.value ?? null;
    if (sight !== this.#sight) this.#adopt(sight);
    if (!sight) return;
    const { entity, sender } = this.outlook;
    this.#chosen.follow([sight.desk, entity?.id, sender], sight, async () =>
      entity ? sight.probe.read(entity.id, sender) : null,
    );
  }

  /** Until it is, only `failure` may be read. */
  get isReady(): boolean {
    return this.#sight !== null;
  }

  /** Another probe has been asked, and what is shown is still that of the one before. */
  get isChanging(): boolean {
    return !this.#asked.isCurrent;
  }

  /** Why the world does not answer. */
  get failure(): string | null {
    return this.#asked.error ?? this.#chosen.error;
  }

  get probe(): Probe {
    return this.#sight!.probe;
  }

  get desk(): Desk {
    return this.#sight!.desk;
  }

  get status(): Status {
    return this.#sight!.status;
  }

  get model(): ModelDescription {
    return this.#sight!.model;
  }

  /** Differs whenever any answer may have changed. */
  get revision(): unknown {
    return this.#sight;
  }

  get outlook(): Outlook {
    return outlooks.get(this.probe) ?? FIRST_OUTLOOK;
  }

  /** The chosen object: null if it does not exist, and undefined until that is known. */
  get entity(): EntityView | null | undefined {
    const { value, isCurrent } = this.#chosen;
    return isCurrent || value?.id === this.outlook.entity?.id ? value : undefined;
  }

  /** The world's time. */
  readonly now = (): number => {
    if (!this.#sight) return 0;
    const { now, paused } = this.status.clock;
    return paused ? now : now + performance.now() - this.#sight.at;
  };

  get course(): Course {
    const { first, cursor, last } = this.status.timeline;
    const goal = this.#goal && Math.max(first, Math.min(last, this.#goal.number));
    return { first, last, cursor: goal ?? cursor, go: (number) => void this.#travel(number) };
  }

  refresh(): void {
    this.#revision++;
    this.#host.requestUpdate();
  }

  look(change: Partial<Outlook>): void {
    const room = change.pane ? { isEnlarged: false } : {};
    outlooks.set(this.probe, { ...this.outlook, ...room, ...change });
    this.#host.requestUpdate();
  }

  choose(entity: Ref, change: Partial<Outlook> = {}): void {
    const { className, pick } = this.outlook;
    const isOfChart = pick?.kind === 'state' || pick?.kind === 'transition';
    this.look({
      entity: { id: entity.id, class: entity.class, label: entity.label },
      className: entity.class,
      trail: [],
      task: 'view',
      pick: isOfChart && className !== entity.class ? null : pick,
      ...change,
    });
  }

  /** Chooses an object, and remembers the way back. */
  visit(entity: Ref, change: Partial<Outlook> = { pane: 'details' }): void {
    const { entity: from, trail } = this.outlook;
    const isElsewhere = from !== null && from.id !== entity.id;
    this.choose(entity, { trail: isElsewhere ? [...trail.slice(-99), from] : trail, ...change });
  }

  goBack(): void {
    const { trail } = this.outlook;
    const entity = trail.at(-1);
    if (entity) this.choose(entity, { trail: trail.slice(0, -1) });
  }

  /** Lists a class's objects, and chooses the first of them. */
  chooseClass(name: string | null): void {
    this.look({ filter: name });
    if (name === null || name === this.entity?.class) return;
    const { desk } = this;
    void this.act(async (probe) => {
      const entity = await firstOf(probe, name);
      if (this.#sight?.desk !== desk || this.outlook.filter !== name) return;
      if (entity) this.choose(entity);
      else this.look({ entity, className: name, trail: [], task: 'view' });
    });
  }

  showProblem(problem: Problem): void {
    this.showSource({ pick: { kind: 'problem', problem } });
  }

  /** The source opens under the diagram, which a small inspector must first bring to the front. */
  showSource(change: Partial<Outlook>): void {
    const isHidden = this.#host.shadowRoot?.querySelector('.diagram')?.clientHeight === 0;
    this.look(isHidden ? { ...change, pane: 'diagram' } : change);
  }

  ask(question: Question | null): void {
    this.question = question;
    this.#host.requestUpdate();
  }

  complain(complaint: string | null): void {
    this.complaint = complaint;
    this.#host.requestUpdate();
  }

  /** Does something with the probe, shows why if that fails, and tells whether it was done. */
  async act(work: (probe: Probe) => Promise<unknown>, failing = ''): Promise<boolean> {
    const { probe } = this;
    this.complain(null);
    try {
      await work(probe);
      return true;
    } catch (error) {
      if (probe === this.#sight?.probe) this.complain(failing + messageOf(error));
      return false;
    } finally {
      this.refresh();
    }
  }

  clock(command: ClockCommand): void {
    void this.act((probe) => probe.clock(command));
  }

  /** A slider asks faster than a world may answer, so all but its latest wish are skipped. */
  async #travel(number: number): Promise<void> {
    if (number === this.course.cursor) return;
    this.#goal = { number, shownBy: Infinity };
    this.#host.requestUpdate();
    if (this.#isTravelling) return;
    this.#isTravelling = true;
    await this.act(async (probe) => {
      let reached: number | null = null;
      while (this.#goal && this.#goal.number !== reached) {
        reached = this.#goal.number;
        // A world that keeps stepping may have let go of that moment since it was drawn.
        const { first } = (await probe.status()).timeline;
        await probe.travel(Math.max(first, reached));
        this.refresh();
      }
    });
    this.#isTravelling = false;
    this.#goal &&= { number: this.#goal.number, shownBy: this.#revision };
  }

  async #look(probe: Probe): Promise<Sight> {
    const revision = this.#revision;
    const status = await probe.status();
    const at = performance.now();
    const old = this.#sight;
    if (this.#goal && revision >= this.#goal.shownBy) this.#goal = null;
    if (old?.probe === probe && old.status.edition === status.edition) {
      const fit = await newcomer(this.outlook, probe, old.model, old.status, status);
      return { ...old, status, at, fit };
    }
    const model = await probe.describe();
    const inherited = old?.model.name === model.name ? outlooks.get(old.probe) : undefined;
    const known = outlooks.get(probe);
    const outlook = known ?? inherited ?? FIRST_OUTLOOK;
    const fit = {
      ...(known ? {} : { ...outlook, request: null }),
      ...(await carriedOver(outlook, probe, model, status)),
    };
    return { probe, status, model, at, fit, desk: this.#deskOf(probe, model) };
  }

  #adopt(sight: Sight | null): void {
    const isNew = sight?.desk !== this.#sight?.desk;
    if (sight?.probe !== this.#sight?.probe) this.complaint = null;
    this.#sight = sight;
    if (sight?.fit) this.look(sight.fit);
    const request = sight?.status.request;
    if (request && request.number !== this.outlook.request) {
      this.choose(request.entity, { request: request.number, showsClasses: false });
    }
    if (isNew) this.#goal = this.question = null;
    else for (const listener of [...this.#listeners]) listener();
  }

  #deskOf(probe: Probe, model: ModelDescription): Desk {
    return {
      describe: () => Promise.resolve(model),
      search: (search) => probe.search(search),
      read: (id, by) => probe.read(id, by),
      events: (id, by, only) => probe.events(id, by, only),
      choices: (query) => probe.choices(query),
      attempt: (command) => probe.attempt(command),
      perform: (command) => probe.perform(command).finally(() => this.refresh()),
      subscribe: (listener) => {
        const own = (): void => listener();
        this.#listeners.add(own);
        return () => void this.#listeners.delete(own);
      },
    };
  }
}
