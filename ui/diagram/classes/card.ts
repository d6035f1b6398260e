// The box of one class: its name, and its members in compartments.

import { group, line, rectangle, type Group, type Shape } from '../figure/figure.js';
import { grown, largest, sum, type Box, type Size } from '../figure/geometry.js';
import { paragraph, placed, stacked, type Block, type Run } from '../figure/text.js';
import type { ClassOutline, Feature } from './outline.js';

export interface Card extends Size {
  readonly outline: ClassOutline;
  /** Each is centred. */
  readonly heading: readonly Block[];
  readonly compartments: readonly Block[];
}

/** As wide as any count that a view writes. */
const COUNT = '×0000';
const INSET = 10;
const PADDING = 6;
const ROOM = 260;
const NARROWEST = 84;

function featureBlock({ name, type }: Feature, style: Run[0] = 'plain'): Block {
  return paragraph(
    [
      [style, type ? `${name}:` : name],
      ['faint', type],
    ],
    ROOM,
  );
}

function heightOf(blocks: readonly Block[]): number {
  return sum(blocks.map(({ height }) => height)) + 2 * PADDING;
}

export function cardOf(outline: ClassOutline, hasCount: boolean): Card {
  const { description, stereotypes, attributes, derived, machines, operations } = outline;
  const heading = [
    paragraph(stereotypes.map((word) => ['faint', `«${word}»`])),
    paragraph(
      [
        [description.kind === 'abstract' ? 'abstract' : 'title', description.name],
        ...(hasCount ? [['gauge', COUNT] as const] : []),
      ],
      2 * ROOM,
    ),
  ];
  const compartments = [
    [...attributes, ...derived.map(({ name, type }) => ({ name: `/${name}`, type }))].map((one) =>
      featureBlock(one),
    ),
    [
      ...machines.map((one) => featureBlock(one, 'guard')),
      ...operations.map((one) => featureBlock(one)),
    ],
  ]
    .filter((blocks) => blocks.length > 0)
    .map(stacked);
  const widest = largest([...heading, ...compartments].map(({ width }) => width));
  return {
    outline,
    heading,
    compartments,
    width: Math.max(NARROWEST, widest + 2 * INSET),
    height: heightOf(heading) + sum(compartments.map((block) => heightOf([block]))),
  };
}

/** The box may be larger than the card asked for. */
export function drawCard({ outline, heading, compartments }: Card, box: Box): Group {
  const band = { ...box, height: compartments.length > 0 ? heightOf(heading) : box.height };
  const shapes: Shape[] = [rectangle('body', box, 3), rectangle('band', grown(band, -0.6), 2.5)];
  let y = box.y + (band.height - heightOf(heading)) / 2 + PADDING;
  for (const block of heading) {
    shapes.push(...placed(block, { x: box.x + (box.width - block.width) / 2, y }));
    y += block.height;
  }
  y += PADDING;
  for (const block of compartments) {
    shapes.push(line('rule', { x: box.x + 1, y }, { x: box.x + box.width - 1, y }));
    shapes.push(...placed(block, { x: box.x + INSET, y: y + PADDING }));
    y += heightOf([block]);
  }
  const { name, source } = outline.description;
  return group('class', shapes, { kind: 'class', id: name, source, text: name, box });
}
