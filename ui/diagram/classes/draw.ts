// Lays out and draws a class diagram: parents before children, and wholes before parts.

import type { ElkExtendedEdge, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { ModelDescription } from '../../../runtime/description/description.js';
import { boxOf, bulkOf, effortFor, layOut, routeOf, type Direction } from '../figure/elk.js';
import { Flow } from '../figure/flow.js';
import { group, type Figure, type Group, type Part } from '../figure/figure.js';
import { grown, sum, type Point } from '../figure/geometry.js';
import type { Run } from '../figure/text.js';
import { connector } from '../figure/tips.js';
import { Berth } from './berth.js';
import { cardOf, drawCard, type Card } from './card.js';
import {
  associationText,
  outlineOf,
  type Association,
  type Inheritance,
  type Outline,
  type Side,
} from './outline.js';

const BETWEEN_BERTHS = 6;
/** Readers expect parents above their children, so a drawing to the right must be much smaller. */
const DOWNWARD_FAVOUR = 1.25;

const SPACING: LayoutOptions = {
  'elk.padding': '[top=16,left=16,bottom=16,right=16]',
  'elk.spacing.nodeNode': '28',
  'elk.spacing.edgeNode': '16',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.portPort': `${BETWEEN_BERTHS}`,
  'elk.spacing.componentComponent': '28',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '10',
};

interface Seat {
  readonly card: Card;
  readonly berths: Berth[];
  /** Those that its subclasses share, and those that its implementers do. */
  readonly heirs: Map<boolean, Berth>;
}

function runsOf({ multiplicity, role }: Side): Run[] {
  return [
    ['strong', multiplicity],
    ['faint', role],
  ];
}

function drawAssociation(association: Association, route: Point[], berths: Berth[]): Group {
  const { id, source, isComposite, isOneWay } = association;
  const box = grown({ ...route.at(-1)!, width: 0, height: 0 }, 40);
  const part: Part = { kind: 'association', id, source, text: associationText(association), box };
  const lines = connector(route, isComposite ? 'diamond' : 'none', isOneWay ? 'open' : 'none');
  return group('link', [...lines, ...berths.flatMap(({ texts }) => texts)], part);
}

class Drawing {
  readonly #direction: Direction;
  readonly #seats: Map<string, Seat>;
  readonly #flow = new Flow<string>();
  readonly #edges: ElkExtendedEdge[] = [];
  /** To call once all is placed. */
  readonly #links: (() => Group)[] = [];
  #count = 0;

  constructor(
    { inheritances, associations }: Outline,
    cards: readonly Card[],
    direction: Direction,
  ) {
    this.#direction = direction;
    this.#seats = new Map(
      cards.map((card) => [card.outline.description.name, { card, berths: [], heirs: new Map() }]),
    );
    for (const inheritance of inheritances) this.#inherit(inheritance);
    const wholesFirst = associations.toSorted(
      (a, b) => Number(b.isComposite) - Number(a.isComposite),
    );
    for (const association of wholesFirst) this.#associate(association);
  }

  async draw(): Promise<Figure> {
    const seats = [...this.#seats.values()];
    const children = seats.map((seat) => this.#node(seat));
    const layoutOptions = {
      ...SPACING,
      ...effortFor(this.#edges.length),
      'elk.direction': this.#direction,
    };
    const { width, height } = boxOf(
      await layOut({ id: 'root', children, edges: this.#edges, layoutOptions }),
    );
    const cards = seats.map(({ card }, index) => drawCard(card, boxOf(children[index]!)));
    return { width, height, shapes: [...cards, ...this.#links.map((draw) => draw())] };
  }

  #id(): string {
    return `n${this.#count++}`;
  }

  #node({ card, berths }: Seat): ElkNode {
    const [behind, ahead] = [false, true].map((side) =>
      sum(
        berths
          .filter(({ isAhead }) => isAhead === side)
          .map(({ breadth }) => breadth + BETWEEN_BERTHS),
      ),
    );
    const needed = Math.max(behind!, ahead!) + BETWEEN_BERTHS;
    const isDown = this.#direction === 'DOWN';
    return {
      id: this.#id(),
      width: Math.max(card.width, isDown ? needed : 0),
      height: Math.max(card.height, isDown ? 0 : needed),
      ports: berths.map(({ port }) => port),
      layoutOptions: { 'elk.portConstraints': 'FIXED_SIDE' },
    };
  }

  #berth(type: string, isAhead: boolean, ...ends: Run[][]): Berth {
    const berth = new Berth(this.#id(), this.#direction, isAhead, ends);
    this.#seats.get(type)!.berths.push(berth);
    return berth;
  }

  /** Gives the line from one class's border to the other's, once they are placed. */
  #join(from: Berth, to: Berth): () => Point[] {
    const [source, target] = from.isAhead ? [from, to] : [to, from];
    const edge = { id: this.#id(), sources: [source.port.id], targets: [target.port.id] };
    this.#edges.push(edge);
    return () => [
      from.stem()[0],
      ...(from.isAhead ? routeOf(edge) : routeOf(edge).toReversed()),
      to.stem()[0],
    ];
  }

  #inherit({ parent, child, isRealisation }: Inheritance): void {
    this.#flow.admits(parent, child);
    const { heirs } = this.#seats.get(parent)!;
    if (!heirs.has(isRealisation)) heirs.set(isRealisation, this.#berth(parent, true, []));
    const route = this.#join(heirs.get(isRealisation)!, this.#berth(child, false, []));
    this.#links.push(() =>
      group(isRealisation ? 'link realisation' : 'link', connector(route(), 'triangle', 'none')),
    );
  }

  #associate(association: Association): void {
    const { from, to, isSymmetric } = association;
    if (from.class === to.class) {
      const loop = isSymmetric
        ? this.#berth(to.class, true, runsOf(to), [['faint', '{symmetric}']])
        : this.#berth(to.class, true, runsOf(from), runsOf(to));
      const route = (): Point[] => [...loop.stem(0), ...loop.stem(1).toReversed()];
      return void this.#links.push(() => drawAssociation(association, route(), [loop]));
    }
    const mayTurn = !association.isComposite && this.#flow.isShorterTurned(from.class, to.class);
    const isForward = mayTurn
      ? !this.#flow.admits(to.class, from.class)
      : this.#flow.admits(from.class, to.class);
    const start = this.#berth(from.class, isForward, runsOf(from));
    const end = this.#berth(to.class, !isForward, runsOf(to));
    const route = this.#join(start, end);
    this.#links.push(() => drawAssociation(association, route(), [start, end]));
  }
}

/** With `hasCounts`, each class has room for the number of its objects. */
export async function drawClasses(model: ModelDescription, hasCounts = false): Promise<Figure> {
  const outline = outlineOf(model);
  const cards = outline.classes.map((type) => cardOf(type, hasCounts));
  const down = await new Drawing(outline, cards, 'DOWN').draw();
  const right = await new Drawing(outline, cards, 'RIGHT').draw();
  return bulkOf(right) * DOWNWARD_FAVOUR < bulkOf(down) ? right : down;
}
