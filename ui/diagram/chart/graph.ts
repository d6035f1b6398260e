// A statechart as boxes within boxes and the arrows between them, each measured but not yet placed.

import type {
  Statechart,
  StateDescription,
  TransitionDescription,
} from '../../../runtime/description/description.js';
import { largest, sum, type Size } from '../figure/geometry.js';
import { clauses, paragraph, wordsOf, type Block } from '../figure/text.js';
import { behaviourOf, isTimed, statesWithin, transitionClauses } from './captions.js';

export interface ChartOptions {
  /** The paths of the states whose insides are hidden. */
  readonly collapsed?: ReadonlySet<string>;
  /** It has buttons to fold its states, and room for countdowns. */
  readonly isLive?: boolean;
}

/** A line or a few, within a state or a label. */
export interface Row extends Size {
  readonly block: Block;
  readonly text: string;
  readonly transition: TransitionDescription | null;
}

export interface Vertex {
  /** The `canvas` holds all the others, and is not drawn. */
  readonly form: 'canvas' | 'start' | 'history' | 'state' | 'region';
  readonly state: StateDescription;
  readonly parent: Vertex | null;
  readonly children: Vertex[];
  readonly title: Block;
  readonly rows: readonly Row[];
  readonly canFold: boolean;
  /** Of its title and rows: all of it, unless it has children. */
  readonly head: Size;
}

export interface Arrow {
  readonly from: Vertex;
  readonly to: Vertex;
  /** One for each transition between the two. None for the arrow from a start. */
  readonly rows: Row[];
}

export interface Graph {
  readonly canvas: Vertex;
  readonly arrows: readonly Arrow[];
}

/** Between a state's border and its text. */
export const INSET = 12;
export const TITLE_PADDING = 8;
export const ROW_PADDING = { x: 6, y: 3 };
export const ROWS_MARGIN = 4;
/** For an end's mark, or the button that folds. */
export const ICON_ROOM = 24;

const ROOM_IN_STATE = 330;
const ROOM_IN_LABEL = 210;
const NARROWEST_STATE = 64;
const START: Size = { width: 12, height: 12 };
const HISTORY: Size = { width: 28, height: 28 };
const NOTHING: Size = { width: 0, height: 0 };

export function isEnding({ kind }: StateDescription): boolean {
  return kind === 'end' || kind === 'final';
}

/** The machine is drawn as a state around the others when there is something to say of it. */
export function needsFrame({ root, transitions }: Statechart): boolean {
  return (
    root.kind === 'parallel' ||
    root.children.length === 0 ||
    behaviourOf(root).length > 0 ||
    transitions.some(({ from, to }) => from === root.path || to === root.path)
  );
}

export function lineOf(vertex: Vertex): Vertex[] {
  return vertex.parent ? [...lineOf(vertex.parent), vertex] : [vertex];
}

export function labelSize({ rows }: Pick<Arrow, 'rows'>): Size {
  return {
    width: largest(rows.map(({ width }) => width)),
    height: sum(rows.map(({ height }) => height)),
  };
}

function rowOf(block: Block, text: string, transition: TransitionDescription | null): Row {
  if (block.height === 0) return { block, text, transition, ...NOTHING };
  const [width, height] = [block.width + 2 * ROW_PADDING.x, block.height + 2 * ROW_PADDING.y];
  return { block, text, transition, width, height };
}

class GraphBuilder {
  readonly #chart: Statechart;
  readonly #options: ChartOptions;
  /** By path. A hidden state has the vertex of the collapsed one around it. */
  readonly #vertices = new Map<string, Vertex>();
  readonly #arrows: Arrow[] = [];

  constructor(chart: Statechart, options: ChartOptions) {
    this.#chart = chart;
    this.#options = options;
  }

  build(): Graph {
    const { root, transitions } = this.#chart;
    const canvas = this.#mark('canvas', root, null, NOTHING);
    if (needsFrame(this.#chart)) this.#addState(root, canvas);
    else this.#addChildren(canvas);
    for (const transition of transitions) this.#addArrow(transition);
    return { canvas, arrows: this.#arrows };
  }

  #mark(form: Vertex['form'], state: StateDescription, parent: Vertex | null, head: Size): Vertex {
    const title = paragraph(
      form === 'history' ? [['strong', state.kind === 'history' ? 'H' : 'H*']] : [],
    );
    const vertex = { form, state, parent, children: [], title, rows: [], canFold: false, head };
    parent?.children.push(vertex);
    return vertex;
  }

  #addState(state: StateDescription, parent: Vertex): void {
    if (state.kind === 'history' || state.kind === 'deepHistory') {
      return void this.#vertices.set(state.path, this.#mark('history', state, parent, HISTORY));
    }
    const { collapsed, isLive = false } = this.#options;
    const isRoot = state === this.#chart.root;
    const form = !isRoot && parent.state.kind === 'parallel' ? 'region' : 'state';
    const title = paragraph([['title', isRoot ? this.#chart.name : state.name]], ROOM_IN_STATE);
    const rows = [
      ...behaviourOf(state).map((runs) =>
        rowOf(paragraph(runs, ROOM_IN_STATE), wordsOf(runs), null),
      ),
      ...this.#chart.transitions
        .filter(({ from, to }) => from === state.path && to === null)
        .map((transition) => this.#rowOf(transition, ROOM_IN_STATE)),
    ];
    const canFold = isLive && !isRoot && state.children.length > 0;
    const icons = (Number(canFold) + Number(isEnding(state))) * ICON_ROOM;
    const list = labelSize({ rows });
    const head = {
      width: Math.max(
        NARROWEST_STATE,
        title.width + icons + 2 * INSET,
        list.width + 2 * (INSET - ROW_PADDING.x),
      ),
      height:
        title.height + 2 * TITLE_PADDING + (rows.length > 0 ? list.height + 2 * ROWS_MARGIN : 0),
    };
    const vertex: Vertex = { form, state, parent, children: [], title, rows, canFold, head };
    parent.children.push(vertex);
    for (const { path } of statesWithin(state)) this.#vertices.set(path, vertex);
    if (!collapsed?.has(state.path)) this.#addChildren(vertex);
  }

  #addChildren(parent: Vertex): void {
    const { children, initial } = parent.state;
    const hasStart = children.some(({ path }) => path === initial);
    const start = hasStart ? this.#mark('start', parent.state, parent, START) : null;
    for (const child of children) this.#addState(child, parent);
    if (start) this.#arrows.push({ from: start, to: this.#vertices.get(initial!)!, rows: [] });
  }

  #addArrow(transition: TransitionDescription): void {
    if (transition.to === null) return;
    const [from, to] = [this.#vertices.get(transition.from), this.#vertices.get(transition.to)];
    if (!from || !to) return;
    const isFoldedAway =
      from === to && (transition.from !== from.state.path || transition.to !== to.state.path);
    if (isFoldedAway) return;
    const row = this.#rowOf(transition, ROOM_IN_LABEL);
    // A transition without words has only its line to be picked by, so it shares that with none.
    const shared = this.#arrows.find(
      (arrow) => arrow.from === from && arrow.to === to && arrow.rows[0]!.height * row.height > 0,
    );
    if (shared) shared.rows.push(row);
    else this.#arrows.push({ from, to, rows: [row] });
  }

  #rowOf(transition: TransitionDescription, room: number): Row {
    const all = transitionClauses(transition, this.#options.isLive && isTimed(transition));
    return rowOf(clauses(all, room), wordsOf(all.flat()), transition);
  }
}

export function graphOf(chart: Statechart, options: ChartOptions): Graph {
  return new GraphBuilder(chart, options).build();
}
