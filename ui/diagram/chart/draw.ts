// Draws a statechart.

import type { Statechart } from '../../../runtime/description/description.js';
import {
  disc,
  group,
  line,
  rectangle,
  type Figure,
  type Group,
  type Part,
  type Shape,
} from '../figure/figure.js';
import { grown, type Box, type Point } from '../figure/geometry.js';
import { placed } from '../figure/text.js';
import { connector } from '../figure/tips.js';
import {
  graphOf,
  ICON_ROOM,
  INSET,
  isEnding,
  ROW_PADDING,
  ROWS_MARGIN,
  TITLE_PADDING,
  type Arrow,
  type ChartOptions,
  type Row,
  type Vertex,
} from './graph.js';
import { headPlace, layOutChart, type Layout, type Route } from './layout.js';

const CORNER = 9;
const ICON = 14;

function transitionPart({ transition, text }: Row, box: Box): Part {
  return { kind: 'transition', id: transition!.id, source: transition!.source, text, box };
}

function drawRows(rows: readonly Row[], at: Point, width: number): Shape[] {
  let y = at.y;
  return rows.flatMap((row): Shape[] => {
    const box = { x: at.x, y, width, height: row.height };
    y += row.height;
    const texts = placed(row.block, { x: box.x + ROW_PADDING.x, y: box.y + ROW_PADDING.y });
    if (!row.transition) return texts;
    return [group('transition', [rectangle('row', box, 5), ...texts], transitionPart(row, box))];
  });
}

function iconAt(x: number, middle: number): Box {
  return { x, y: middle - ICON / 2, width: ICON, height: ICON };
}

/** An end is UML's bull's eye. A final state, which deletes its object, is crossed out. */
function drawEnding({ state }: Vertex, box: Box): Shape[] {
  const inner = grown(box, -3.5);
  if (state.kind === 'end') return [disc('ring', box), disc('dot', inner)];
  const { x, y, width, height } = grown(box, -4);
  return [
    disc('ring', box),
    line('sign', { x, y }, { x: x + width, y: y + height }),
    line('sign', { x: x + width, y }, { x, y: y + height }),
  ];
}

function drawFold({ state, children }: Vertex, box: Box): Group {
  const [x, y] = [box.x + ICON / 2, box.y + ICON / 2];
  const target = grown(box, 5);
  const shapes = [
    rectangle('row', target, 5),
    rectangle('ring', box, 3),
    line('sign', { x: x - 3.5, y }, { x: x + 3.5, y }),
    ...(children.length > 0 ? [] : [line('sign', { x, y: y - 3.5 }, { x, y: y + 3.5 })]),
  ];
  return group('fold', shapes, {
    kind: 'fold',
    id: state.path,
    source: state.source,
    text: state.name,
    box: target,
  });
}

function drawState(vertex: Vertex, layout: Layout, name: string): Shape[] {
  const { form, state, title, rows, head, children, canFold } = vertex;
  const box = layout.boxes.get(vertex)!;
  const isOpen = children.length > 0;
  const at = (isOpen && headPlace(vertex, layout)) || box;
  const isPlain = !isOpen && rows.length === 0;
  const band = isPlain ? box.height : title.height + 2 * TITLE_PADDING;
  const middle = box.y + band / 2;
  const icons = (Number(canFold) + Number(isEnding(state))) * ICON_ROOM;
  const left = isPlain ? box.x + (box.width - title.width - icons) / 2 : at.x + INSET;
  const ruleAt = (y: number): Shape =>
    line('rule', { x: box.x + 1, y }, { x: box.x + box.width - 1, y });
  const shapes = [
    rectangle('body', box, CORNER),
    ...(isEnding(state)
      ? drawEnding(vertex, iconAt(left + icons + title.width - ICON, middle))
      : []),
    ...placed(title, { x: left + (canFold ? ICON_ROOM : 0), y: middle - title.height / 2 }),
    ...(rows.length > 0 ? [ruleAt(box.y + band)] : []),
    ...(rows.length > 0 && isOpen ? [ruleAt(box.y + head.height)] : []),
  ];
  const margin = INSET - ROW_PADDING.x;
  const corner = { x: at.x + margin, y: box.y + band + ROWS_MARGIN };
  const list = drawRows(rows, corner, (isOpen ? head.width : box.width) - 2 * margin);
  const text = [
    state.path || name,
    ...rows.filter((row) => !row.transition).map((row) => row.text),
  ];
  const part: Part = {
    kind: 'state',
    id: state.path,
    source: state.source,
    text: text.join(' '),
    box: isOpen ? { ...at, ...head } : box,
  };
  const style = `state${form === 'region' ? ' region' : ''}${isOpen ? ' open' : ''}`;
  return [
    group(style, [...shapes, ...list.filter(({ kind }) => kind === 'text')], part),
    ...(canFold ? [drawFold(vertex, iconAt(left, middle))] : []),
    ...list.filter(({ kind }) => kind !== 'text'),
  ];
}

function drawVertex(vertex: Vertex, layout: Layout, name: string): Shape[] {
  const box = layout.boxes.get(vertex)!;
  const { form, state, title } = vertex;
  const children = vertex.children.flatMap((child) => drawVertex(child, layout, name));
  switch (form) {
    case 'canvas':
      return children;
    case 'start':
      return [disc('dot', box)];
    case 'history': {
      const at = {
        x: box.x + (box.width - title.width) / 2,
        y: box.y + (box.height - title.height) / 2,
      };
      const part: Part = {
        kind: 'state',
        id: state.path,
        source: state.source,
        text: state.path,
        box,
      };
      return [group('state', [disc('body', box), ...placed(title, at)], part)];
    }
    default:
      return [...drawState(vertex, layout, name), ...children];
  }
}

function drawLine({ rows }: Arrow, { points, label }: Route): Group {
  const shapes = connector(points, 'none', 'arrow');
  const [first] = rows;
  if (first && !label) {
    const box = grown({ ...points.at(-1)!, width: 0, height: 0 }, 12);
    return group('link', shapes, transitionPart(first, box));
  }
  return { ...group('link', shapes), follows: rows.map(({ transition }) => transition!.id) };
}

function drawLabel({ rows }: Arrow, { label }: Route): Shape[] {
  if (!label) return [];
  let { y } = label;
  const rules = rows.slice(0, -1).map(({ height }) => {
    y += height;
    return line('rule', { x: label.x, y }, { x: label.x + label.width, y });
  });
  return [rectangle('label', label, 5), ...rules, ...drawRows(rows, label, label.width)];
}

export async function drawChart(chart: Statechart, options: ChartOptions = {}): Promise<Figure> {
  const graph = graphOf(chart, options);
  const layout = await layOutChart(graph);
  const shapes = [
    ...drawVertex(graph.canvas, layout, chart.name),
    ...graph.arrows.map((arrow) => drawLine(arrow, layout.routes.get(arrow)!)),
    ...graph.arrows.flatMap((arrow) => drawLabel(arrow, layout.routes.get(arrow)!)),
  ];
  return { width: layout.width, height: layout.height, shapes };
}
