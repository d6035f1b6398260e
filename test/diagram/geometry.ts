// Finds what makes a drawn diagram hard to read, from its shapes alone.

const SLACK = 0.6;

function flattened(shapes, groups = []) {
  return shapes.flatMap((shape) =>
    shape.kind === 'group' ? flattened(shape.shapes, [shape, ...groups]) : { ...shape, groups },
  );
}

function overlap(a, b) {
  const shared = (start, length) =>
    Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
  return shared('x', 'width') > SLACK && shared('y', 'height') > SLACK;
}

function holds(outer, inner) {
  const within = (start, length) =>
    inner[start] >= outer[start] - SLACK &&
    inner[start] + inner[length] <= outer[start] + outer[length] + SLACK;
  return within('x', 'width') && within('y', 'height');
}

function around(points, margin = 0) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

function crosses({ points }, box) {
  const inner = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 2 };
  return points
    .slice(1)
    .some((point, index) => overlap(around([points[index], point], 0.5), inner));
}

function* pairs(items) {
  for (const [index, first] of items.entries()) {
    for (const second of items.slice(index + 1)) yield [first, second];
  }
}

/** A sentence for each fault. */
export function faultsIn(figure) {
  const shapes = flattened(figure.shapes);
  const styled = (...styles) => shapes.filter(({ style }) => styles.includes(style));
  const texts = shapes.filter(({ kind }) => kind === 'text');
  const [boxes, labels, wires] = [styled('body', 'label'), styled('label'), styled('wire')];
  const tips = shapes.filter(({ style }) => style.startsWith('tip'));
  const isOpen = ({ groups }) => groups[0]?.style.includes('open');
  const isOnLine = ({ groups }) => groups[0]?.style.includes('link');
  const nameOf = (shape) =>
    shape.text ?? shape.groups[0]?.part?.id ?? texts.find((text) => holds(shape, text))?.text;
  const faults = [];

  for (const shape of shapes) {
    const box = shape.points ? around(shape.points) : shape;
    if (!holds({ ...figure, x: 0, y: 0 }, box)) faults.push(`${nameOf(shape)} is off the page`);
  }
  for (const [a, b] of pairs(texts)) {
    if (overlap(a, b)) faults.push(`${a.text} overlaps ${b.text}`);
  }
  for (const [a, b] of pairs(boxes)) {
    const isNested = (isOpen(a) && holds(a, b)) || (isOpen(b) && holds(b, a));
    if (overlap(a, b) && !isNested)
      faults.push(`the boxes of ${nameOf(a)} and ${nameOf(b)} overlap`);
  }
  for (const text of texts) {
    for (const box of boxes.filter((one) => overlap(one, text))) {
      if (!holds(box, text) || isOnLine(text)) faults.push(`${text.text} runs into ${nameOf(box)}`);
    }
    if (tips.some(({ points }) => overlap(around(points), text)))
      faults.push(`a tip covers ${text.text}`);
    const isInLabel = labels.some((label) => holds(label, text));
    if (!isInLabel && wires.some((wire) => crosses(wire, text)))
      faults.push(`a line crosses ${text.text}`);
  }
  for (const box of styled('body').filter((one) => !isOpen(one))) {
    if (wires.some((wire) => crosses(wire, box)))
      faults.push(`a line crosses the box of ${nameOf(box)}`);
  }
  for (const label of labels) {
    const ids = styled('row')
      .filter((row) => holds(label, row))
      .map(nameOf);
    const isOwn = ({ groups }) => groups[0].follows?.includes(ids[0]);
    const margin = {
      x: label.x - 3,
      y: label.y - 3,
      width: label.width + 6,
      height: label.height + 6,
    };
    if (!wires.some((wire) => isOwn(wire) && crosses(wire, margin)))
      faults.push(`${nameOf(label)} is off its line`);
    if (wires.some((wire) => !isOwn(wire) && crosses(wire, label)))
      faults.push(`another line runs under ${nameOf(label)}`);
  }
  return faults;
}

export function partsOf({ shapes }) {
  return shapes.flatMap((shape) =>
    shape.kind === 'group' ? [shape.part ?? [], partsOf(shape)].flat() : [],
  );
}

export function textsOf({ shapes }) {
  return flattened(shapes).flatMap(({ text }) => text ?? []);
}
