// A figure as live SVG elements. They are made once for each layout, and only marked after that.

import type { Figure, Group, Part, Shape, Text } from '../figure/figure.js';
import { markupOf, SVG } from '../figure/markup.js';

export interface Piece {
  readonly part: Part;
  readonly element: SVGElement;
  /** The lines that belong to it. */
  readonly followers: SVGElement[];
  /** Its countdown or count, which changes too often to be part of its name. */
  readonly gauge: SVGElement | null;
  /** What is written on it. */
  readonly words: string;
}

export class Scene {
  readonly figure: Figure;
  readonly root: SVGElement;
  /** In the order of reading. */
  readonly pieces: Piece[] = [];
  readonly #byElement = new Map<EventTarget, Piece>();
  readonly #followers = new Map<SVGElement, readonly string[]>();
  readonly #document: Document;

  constructor(figure: Figure, owner: Document) {
    this.figure = figure;
    this.#document = owner;
    this.root = this.#build({ kind: 'group', style: 'scene', shapes: figure.shapes });
    for (const { element, gauge } of this.pieces) if (gauge) element.after(gauge);
    for (const [element, ids] of this.#followers) {
      const leaders = ids.flatMap((id) => this.find('transition', id) ?? []);
      for (const { followers } of leaders) followers.push(element);
      if (leaders[0]) this.#byElement.set(element, leaders[0]);
    }
  }

  find(kind: Part['kind'], id: string): Piece | undefined {
    return this.pieces.find(({ part }) => part.kind === kind && part.id === id);
  }

  /** The piece that an event happened on. */
  at(event: Event): Piece | undefined {
    return event.composedPath().flatMap((target) => this.#byElement.get(target) ?? [])[0];
  }

  /** Gives a class to the pieces that pass the test and to their lines, and takes it from the rest. */
  mark(name: string, test: (part: Part) => boolean): void {
    const marked = new Set(
      this.pieces
        .filter(({ part }) => test(part))
        .flatMap(({ element, followers }) => [element, ...followers]),
    );
    for (const element of this.#byElement.keys() as Iterable<SVGElement>) {
      element.classList.toggle(name, marked.has(element));
    }
  }

  #build(shape: Shape): SVGElement {
    const { tag, attributes } = markupOf(shape);
    const element = this.#document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    if (shape.kind === 'text') this.#write(element, shape);
    if (shape.kind === 'group') this.#fill(element, shape);
    return element;
  }

  #write(element: SVGElement, { style, text, x, width }: Text): void {
    element.textContent = text;
    if (style !== 'gauge') return;
    element.removeAttribute('textLength');
    element.setAttribute('x', String(x + width / 2));
  }

  #fill(element: SVGElement, { shapes, part, follows }: Group): void {
    // A line is too thin to point at, so a wide and clear one lies under it.
    const margins = shapes.flatMap((one) =>
      one.kind === 'line' && one.style === 'wire' ? { ...one, style: 'margin' } : [],
    );
    for (const shape of [...margins, ...shapes]) element.append(this.#build(shape), ' ');
    if (follows) this.#followers.set(element, follows);
    if (!part) return;
    element.setAttribute('role', 'button');
    element.setAttribute('tabindex', '-1');
    element.setAttribute('data-kind', part.kind);
    element.setAttribute('data-id', part.id);
    const gauge = element.querySelector<SVGElement>('.gauge');
    gauge?.classList.add(part.kind === 'class' ? 'count' : 'countdown');
    const texts = shapes.filter((one): one is Text => one.kind === 'text' && one.style !== 'gauge');
    const piece = {
      part,
      element,
      followers: [],
      gauge,
      words: texts.map(({ text }) => text).join(' '),
    };
    this.pieces.push(piece);
    this.#byElement.set(element, piece);
  }
}
