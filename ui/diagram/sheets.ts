// The diagrams of a model, each as the text of a file.

import type {
  ClassDescription,
  MachineDescription,
  ModelDescription,
} from '../../runtime/description/description.js';
import { statesWithin } from './chart/captions.js';
import { drawChart } from './chart/draw.js';
import { drawClasses } from './classes/draw.js';
import { associationText, outlineOf } from './classes/outline.js';
import { svgFile } from './figure/svg-file.js';
import { chartInMermaid } from './mermaid/chart.js';
import { classesInMermaid } from './mermaid/classes.js';

export interface Sheet {
  readonly kind: 'classes' | 'states';
  /** `classes`, or `Book.status`. */
  readonly name: string;
  svg(): Promise<string>;
  mermaid(): string;
}

function listed(heading: string, items: readonly string[]): string {
  return items.length > 0 ? `${heading}: ${items.join('; ')}. ` : '';
}

function classSheet(model: ModelDescription): Sheet {
  const title = `Class diagram of ${model.name}`;
  const { associations, inheritances } = outlineOf(model);
  const description =
    listed(
      'Classes',
      model.classes.map(({ name }) => name),
    ) +
    listed(
      'Inheritance',
      inheritances.map(({ child, parent }) => `${child} is a ${parent}`),
    ) +
    listed('Associations', associations.map(associationText));
  return {
    kind: 'classes',
    name: 'classes',
    svg: async () => svgFile(await drawClasses(model), title, description.trim()),
    mermaid: () => classesInMermaid(model, title),
  };
}

function chartSheet(machine: MachineDescription): Sheet {
  const name = `${machine.owner}.${machine.name}`;
  const title = `Statechart of ${name}`;
  const steps = machine.transitions.flatMap(({ from, to, trigger }) =>
    to === null ? [] : `${from || 'any state'} to ${to}${trigger && ` on ${trigger}`}`,
  );
  const states = statesWithin(machine.root)
    .slice(1)
    .map(({ path }) => path);
  const description = listed('States', states) + listed('Transitions', steps);
  return {
    kind: 'states',
    name,
    svg: async () => svgFile(await drawChart(machine), title, description.trim()),
    mermaid: () => chartInMermaid(machine, title),
  };
}

/** With `only`, the class diagram has just those classes, and the charts are just theirs. */
export function sheetsOf(model: ModelDescription, only: readonly string[] = []): Sheet[] {
  const isShown = ({ name }: ClassDescription): boolean => only.length === 0 || only.includes(name);
  const classes = model.classes.filter(isShown);
  if (classes.length === 0) return [];
  // An inherited machine is drawn once, under the name of the class that declares it.
  const charts = classes.flatMap(({ machines }) => machines).map(chartSheet);
  return [
    classSheet({ ...model, classes }),
    ...new Map(charts.map((one) => [one.name, one])).values(),
  ];
}
