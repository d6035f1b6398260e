// What a class diagram says, in UML's notation: each class's own members, and each relation once.

import type {
  ClassDescription,
  EndDescription,
  ModelDescription,
  TypeDescription,
} from '../../../runtime/description/description.js';
import type { SourcePlace } from '../../../runtime/refusal.js';

export interface Feature {
  readonly name: string;
  /** Empty if it is not known. */
  readonly type: string;
}

export interface ClassOutline {
  readonly description: ClassDescription;
  readonly stereotypes: readonly string[];
  readonly attributes: readonly Feature[];
  readonly derived: readonly Feature[];
  /** Each with its outermost states in the place of a type. */
  readonly machines: readonly Feature[];
  /** Events and methods. Each name has its parameters. */
  readonly operations: readonly Feature[];
}

/** The generator's description has a class's methods too. */
interface WrittenClass extends ClassDescription {
  readonly methods?: readonly {
    readonly name: string;
    readonly parameters: readonly string[];
    readonly returns: TypeDescription | null;
  }[];
}

/** What is written where an association meets a class. */
export interface Side {
  readonly class: string;
  /** Both are empty at the start of a one-way association. */
  readonly multiplicity: string;
  readonly role: string;
}

export interface Association {
  readonly id: string;
  readonly source: SourcePlace;
  /** The whole of a composition, or the start of a one-way association. */
  readonly from: Side;
  readonly to: Side;
  readonly isComposite: boolean;
  readonly isOneWay: boolean;
  readonly isSymmetric: boolean;
}

export interface Inheritance {
  readonly parent: string;
  readonly child: string;
  /** A class implements an interface. */
  readonly isRealisation: boolean;
}

export interface Outline {
  readonly classes: readonly ClassOutline[];
  readonly associations: readonly Association[];
  readonly inheritances: readonly Inheritance[];
}

const MOST_VALUES = 6;

function choice(values: readonly string[]): string {
  const shown = values.length > MOST_VALUES ? [...values.slice(0, MOST_VALUES - 1), '…'] : values;
  return shown.join(' | ');
}

function typeText(type: TypeDescription): string {
  switch (type.kind) {
    case 'enum':
      return type.name ?? choice(type.values);
    case 'entity':
      return type.class;
    case 'list':
      return `${typeText(type.of)}[]`;
    case 'optional':
      return `${typeText(type.of)}?`;
    case 'Unknown':
      // The generator knows the name of a type that is not the model's own.
      return 'name' in type && typeof type.name === 'string' ? type.name : '';
    default:
      return type.kind;
  }
}

function outlineOfClass(description: WrittenClass): ClassOutline {
  const {
    name,
    kind,
    isSingleton,
    attributes,
    derived,
    machines,
    events,
    methods = [],
  } = description;
  const isOwn = ({ owner }: { owner: string }): boolean => owner === name;
  const typed = (member: { name: string; type: TypeDescription }): Feature => ({
    name: member.name,
    type: typeText(member.type),
  });
  return {
    description,
    stereotypes: [...(kind === 'class' ? [] : [kind]), ...(isSingleton ? ['singleton'] : [])],
    attributes: attributes.filter(isOwn).map(typed),
    derived: derived.filter(isOwn).map(typed),
    machines: machines.filter(isOwn).map((machine) => ({
      name: machine.name,
      type: choice(
        machine.root.children
          .filter((state) => !/history/i.test(state.kind))
          .map((state) => state.name),
      ),
    })),
    operations: [
      ...events.filter(isOwn).map((event) => ({
        name: `${event.name}(${event.parameters.map((parameter) => parameter.name).join(', ')})`,
        type: '',
      })),
      ...methods.map((method) => ({
        name: `${method.name}(${method.parameters.join(', ')})`,
        type: method.returns ? typeText(method.returns) : '',
      })),
    ],
  };
}

function sideOf({ class: type, name, min, max }: EndDescription): Side {
  const range = min === max ? `${min}` : `${min}..${max ?? '*'}`;
  return { class: type, role: name, multiplicity: range === '0..*' ? '*' : range };
}

/** The end that the association is read towards: the part of a whole, or else the many of one. */
function leads(end: EndDescription, back: EndDescription): boolean {
  if (end.isComposite !== back.isComposite) return end.isComposite;
  return end.isList || !back.isList;
}

function associationsOf(classes: ReadonlyMap<string, ClassDescription>): Association[] {
  const drawn = new Set<EndDescription>();
  const associations: Association[] = [];
  for (const type of classes.values()) {
    for (const end of type.ends) {
      if (end.owner !== type.name || drawn.has(end) || !classes.has(end.class)) continue;
      const back = classes.get(end.class)!.ends.find(({ name }) => name === end.opposite);
      const isSymmetric = back === end;
      // An end that narrows an inherited one may lead back to a wider class than its own.
      const isMutual = back?.class === type.name && back.owner === end.class;
      if (back && isMutual) drawn.add(back);
      const [to, from] = back && isMutual && !leads(end, back) ? [back, end] : [end, back];
      const start = from && !isSymmetric ? sideOf(from) : { multiplicity: '', role: '' };
      associations.push({
        id: `${to.owner}.${to.name}`,
        source: to.source,
        from: { ...start, class: to.owner },
        to: sideOf(to),
        isComposite: to.isComposite,
        isOneWay: !back,
        isSymmetric,
      });
    }
  }
  return associations;
}

export function outlineOf(model: ModelDescription): Outline {
  const classes = new Map(model.classes.map((type) => [type.name, type]));
  const inheritances = model.classes.flatMap(({ name, kind, parent, interfaces }) => {
    const above = [...(parent ? [parent] : []), ...interfaces].flatMap(
      (one) => classes.get(one) ?? [],
    );
    return above
      .filter(
        (one) =>
          one.name === parent ||
          !above.some((other) => other !== one && other.lineage.includes(one.name)),
      )
      .map((one) => ({
        parent: one.name,
        child: name,
        isRealisation: one.kind === 'interface' && kind !== 'interface',
      }));
  });
  return {
    classes: model.classes.map(outlineOfClass),
    associations: associationsOf(classes),
    inheritances,
  };
}

/** As a model writes it, such as `1 Library library <@>- * Book books`. */
export function associationText({
  from,
  to,
  isComposite,
  isOneWay,
  isSymmetric,
}: Association): string {
  if (isSymmetric) return `${from.class} ${to.multiplicity} self ${to.role}`;
  const arrow = isComposite ? '<@>-' : isOneWay ? '->' : '--';
  const words = [
    from.multiplicity,
    from.class,
    from.role,
    arrow,
    to.multiplicity,
    to.class,
    to.role,
  ];
  return words.filter(Boolean).join(' ');
}
