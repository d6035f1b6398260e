// How shapes look. Colours are written out, since many programs that read SVG know no variables.

export interface Palette {
  readonly paper: string;
  readonly card: string;
  readonly band: string;
  readonly ink: string;
  readonly faint: string;
  readonly edge: string;
  readonly rule: string;
  readonly guard: string;
  readonly danger: string;
}

export const FORM = `
text { font-family: Helvetica, Arial, 'Liberation Sans', sans-serif; font-size: 12px;
  text-rendering: geometricPrecision; }
.title, .abstract { font-size: 14px; font-weight: bold; }
.abstract { font-style: italic; }
.strong { font-weight: bold; }
.gauge { font-size: 11px; font-weight: bold; }
path, rect { fill: none; stroke-width: 1.25px; stroke-linejoin: round; }
.region > .body, .realisation > .wire { stroke-dasharray: 5 4; }
.rule, .label { stroke-width: 1px; }
`;

export function colours(palette: Palette): string {
  const { paper, card, band, ink, faint, edge, rule, guard, danger } = palette;
  return `
text { fill: ${ink}; }
.faint, .gauge { fill: ${faint}; }
.guard { fill: ${guard}; }
.danger { fill: ${danger}; }
.paper { fill: ${paper}; }
.body { fill: ${card}; stroke: ${edge}; }
.open > .body { fill: ${paper}; }
.band { fill: ${band}; }
.ring, .wire, .tip, .sign { stroke: ${edge}; }
.rule { stroke: ${rule}; }
.label { fill: ${paper}; stroke: ${rule}; }
.dot { fill: ${ink}; }
.arrow, .diamond { fill: ${edge}; }
.triangle { fill: ${paper}; }
`;
}
