// A figure as a file of its own. It brings its background, so it can be read on any page.

import { rectangle, type Figure, type Shape } from './figure.js';
import { markupOf, SVG } from './markup.js';
import { colours, FORM, type Palette } from './paint.js';
import { SIGNATURE } from './signature.js';
import { printable } from './text.js';

const LIGHT: Palette = {
  paper: '#fffefb',
  card: '#f5f4ef',
  band: '#dfe9e3',
  ink: '#1d2724',
  faint: '#56625d',
  edge: '#66716c',
  rule: '#d9d4c7',
  guard: '#1f5c50',
  danger: '#a82a1c',
};
const DARK: Palette = {
  paper: '#1b2321',
  card: '#252d2b',
  band: '#2b3c37',
  ink: '#ebefe9',
  faint: '#a3b1ab',
  edge: '#93a19b',
  rule: '#414e4a',
  guard: '#8fd3bf',
  danger: '#ffa396',
};

function escaped(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function linesOf(shape: Shape): string[] {
  const { tag, attributes } = markupOf(shape);
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  const start = `<${tag} ${pairs.join(' ')}`;
  if (shape.kind === 'group') return [`${start}>`, ...shape.shapes.flatMap(linesOf), '</g>'];
  return [shape.kind === 'text' ? `${start}>${escaped(shape.text)}</text>` : `${start}/>`];
}

export function svgFile(figure: Figure, title: string, description: string): string {
  const [width, height] = [Math.ceil(figure.width), Math.ceil(figure.height)];
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const paper = rectangle('paper', { x: 0, y: 0, width, height }, 8);
  return [
    `<svg xmlns="${SVG}" ${size} role="img">`,
    `<!-- ${SIGNATURE} -->`,
    `<title>${escaped(title)}</title>`,
    `<desc>${escaped(description)}</desc>`,
    `<style>${FORM}${colours(LIGHT)}@media (prefers-color-scheme: dark) {${colours(DARK)}}</style>`,
    ...[paper, ...figure.shapes].flatMap(linesOf),
    '</svg>\n',
  ].join('\n');
}
