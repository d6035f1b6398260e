// Places a statechart. A state whose border no arrow crosses is laid out by itself, downward or to
// the right as suits it, and is then one box to those around it.

import type { ElkExtendedEdge, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { boxOf, bulkOf, effortFor, layOut, routeOf, type Direction } from '../figure/elk.js';
import { moved, segmentsOf, type Box, type Point, type Size } from '../figure/geometry.js';
import { backwardArrows, homeOf } from './flow.js';
import { labelSize, lineOf, type Arrow, type Graph, type Vertex } from './graph.js';

export interface Route {
  readonly points: readonly Point[];
  readonly label: Box | null;
}

export interface Layout extends Size {
  readonly boxes: Map<Vertex, Box>;
  readonly routes: Map<Arrow, Route>;
}

const PADDING = 16;
/** What a loop without words turns round. */
const BARE_LOOP: Size = { width: 24, height: 0 };

const SPACING: LayoutOptions = {
  'elk.spacing.nodeNode': '24',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.edgeLabel': '0',
  'elk.spacing.componentComponent': '16',
  'elk.layered.spacing.nodeNodeBetweenLayers': '22',
  'elk.layered.spacing.edgeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '10',
};

/** One run of elkjs, over a vertex and all within it that has no layout yet. */
class Pass {
  readonly #top: Vertex;
  readonly #plan: Plan;
  readonly #direction: Direction;
  /** The vertices whose contents stand beside their heads, to let arrows in from above. */
  readonly #aside: ReadonlySet<Vertex>;
  readonly #nodes = new Map<Vertex, ElkNode>();
  readonly #readers = new Map<Arrow, () => Route>();
  #count = 0;

  constructor(top: Vertex, plan: Plan, direction: Direction, aside: ReadonlySet<Vertex>) {
    this.#top = top;
    this.#plan = plan;
    this.#direction = direction;
    this.#aside = aside;
  }

  async run(): Promise<Layout> {
    const top = this.#node(this.#top);
    for (const arrow of this.#plan.arrows) {
      if (this.#nodes.get(homeOf(arrow))?.children) this.#connect(arrow);
    }
    const isFlat =
      top.children!.every(({ children }) => !children) &&
      top.edges!.every(({ sources, targets }) => ![...sources, ...targets].includes(top.id));
    const layoutOptions = {
      'elk.direction': this.#direction,
      'elk.hierarchyHandling': isFlat ? 'SEPARATE_CHILDREN' : 'INCLUDE_CHILDREN',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
    };
    await layOut({ id: 'root', children: [top], layoutOptions });
    return this.#read(boxOf(top));
  }

  #id(): string {
    return `n${this.#count++}`;
  }

  #node(vertex: Vertex): ElkNode {
    const node: ElkNode = { id: this.#id() };
    this.#nodes.set(vertex, node);
    const finished = this.#plan.finished.get(vertex);
    if (finished || vertex.children.length === 0) {
      const { width, height } = finished ?? vertex.head;
      return Object.assign(node, {
        width,
        height,
        layoutOptions: this.#roomForArrows(vertex, { width, height }),
      });
    }
    const { head } = vertex;
    const left = this.#aside.has(vertex) ? head.width : PADDING;
    const top = head.height + (vertex.rows.length > 0 || head.height === 0 ? PADDING : PADDING / 2);
    node.children = vertex.children.map((child) => this.#node(child));
    node.edges = [];
    node.layoutOptions = {
      ...SPACING,
      ...effortFor(this.#plan.arrows.length),
      'elk.direction': this.#direction,
      'elk.padding': `[top=${top},left=${left},bottom=${PADDING},right=${PADDING}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // Going down, elkjs reads this pair the other way round.
      'elk.nodeSize.minimum':
        this.#direction === 'DOWN' ? `(0,${head.width})` : `(${head.width},0)`,
      'elk.contentAlignment': 'H_CENTER V_TOP',
    };
    return node;
  }

  /** A plain state grows until its arrows have room to meet it. */
  #roomForArrows(vertex: Vertex, { width, height }: Size): LayoutOptions {
    if (vertex.children.length > 0 || vertex.form !== 'state') return {};
    return {
      'elk.nodeSize.constraints': 'PORTS MINIMUM_SIZE',
      'elk.nodeSize.minimum': `(${width},${height})`,
    };
  }

  #edge(home: ElkNode, from: ElkNode, to: ElkNode): ElkExtendedEdge {
    const edge = { id: this.#id(), sources: [from.id], targets: [to.id] };
    home.edges!.push(edge);
    return edge;
  }

  #connect(arrow: Arrow): void {
    const [home, from, to] = [homeOf(arrow), arrow.from, arrow.to].map((vertex) =>
      this.#nodes.get(vertex)!,
    ) as [ElkNode, ElkNode, ElkNode];
    const size = labelSize(arrow);
    const hasLabel = size.height > 0;
    if (from === to) {
      // elkjs lets the labels of loops collide, so a loop goes out to a node that is its label.
      const turn: ElkNode = { id: this.#id(), ...(hasLabel ? size : this.#bareLoop()) };
      home.children!.push(turn);
      const [out, back] = [this.#edge(home, from, turn), this.#edge(home, from, turn)];
      return void this.#readers.set(arrow, () => ({
        points: [...routeOf(out), ...routeOf(back).toReversed()],
        label: hasLabel ? boxOf(turn) : null,
      }));
    }
    const isBackward = this.#plan.backward.has(arrow);
    const edge = isBackward ? this.#edge(home, to, from) : this.#edge(home, from, to);
    if (hasLabel) {
      edge.labels = [{ ...size, text: '-', layoutOptions: { 'elk.edgeLabels.inline': 'true' } }];
    }
    this.#readers.set(arrow, () => ({
      points: isBackward ? routeOf(edge).toReversed() : routeOf(edge),
      label: hasLabel ? boxOf(edge.labels![0]!) : null,
    }));
  }

  #bareLoop(): Size {
    const { width, height } = BARE_LOOP;
    return this.#direction === 'DOWN' ? { width, height } : { width: height, height: width };
  }

  #read({ width, height }: Size): Layout {
    const layout: Layout = { width, height, boxes: new Map(), routes: new Map() };
    for (const [vertex, node] of this.#nodes) {
      const box = boxOf(node);
      layout.boxes.set(vertex, box);
      const inner = this.#plan.finished.get(vertex);
      inner?.boxes.forEach((place, child) => layout.boxes.set(child, moved(place, box)));
      inner?.routes.forEach(({ points, label }, arrow) =>
        layout.routes.set(arrow, {
          points: points.map((point) => moved(point, box)),
          label: label && moved(label, box),
        }),
      );
    }
    this.#readers.forEach((read, arrow) => layout.routes.set(arrow, read()));
    return layout;
  }
}

interface Plan {
  readonly arrows: readonly Arrow[];
  readonly backward: ReadonlySet<Arrow>;
  readonly finished: Map<Vertex, Layout>;
}

/** Where a state's head can stand, with no arrow through it; null if nowhere. */
export function headPlace(vertex: Vertex, { boxes, routes }: Layout): Point | null {
  const box = boxes.get(vertex)!;
  const { width, height } = vertex.head;
  const crossings = [...routes.values()]
    .flatMap(({ points }) => segmentsOf(points))
    .filter(([a, b]) => Math.max(a.y, b.y) > box.y + 1 && Math.min(a.y, b.y) < box.y + height - 1)
    .map(([{ x }]) => x)
    .filter((x) => x > box.x + 1 && x < box.x + box.width - 1);
  const walls = [box.x, ...crossings.sort((a, b) => a - b), box.x + box.width];
  const x = walls.find((wall, index) => (walls[index + 1] ?? wall) - wall >= width - 0.5);
  return x === undefined ? null : { x, y: box.y };
}

async function layOutTowards(top: Vertex, plan: Plan, direction: Direction): Promise<Layout> {
  const aside = new Set<Vertex>();
  for (;;) {
    const layout = await new Pass(top, plan, direction, aside).run();
    const crowded = [...layout.boxes.keys()].filter(
      (vertex) => vertex.children.length > 0 && !aside.has(vertex) && !headPlace(vertex, layout),
    );
    if (crowded.length === 0) return layout;
    for (const vertex of crowded) aside.add(vertex);
  }
}

export async function layOutChart({ canvas, arrows }: Graph): Promise<Layout> {
  const plan: Plan = {
    arrows,
    backward: backwardArrows(arrows),
    finished: new Map(),
  };
  const crossed = new Set(
    arrows.flatMap((arrow) => {
      const depth = lineOf(homeOf(arrow)).length;
      return [...lineOf(arrow.from).slice(depth, -1), ...lineOf(arrow.to).slice(depth, -1)];
    }),
  );
  const visit = async (vertex: Vertex): Promise<void> => {
    for (const child of vertex.children) await visit(child);
    if (vertex.children.length === 0 || crossed.has(vertex)) return;
    const down = await layOutTowards(vertex, plan, 'DOWN');
    const right = await layOutTowards(vertex, plan, 'RIGHT');
    plan.finished.set(vertex, bulkOf(right) < bulkOf(down) ? right : down);
  };
  await visit(canvas);
  return plan.finished.get(canvas)!;
}
