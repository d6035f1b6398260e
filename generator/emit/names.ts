// The names and files of all that a model generates, chosen so that none collides.

import { ts } from 'ts-morph';
import { meaningOf } from '../code/meaning.js';
import { parseSnippet } from '../code/parse.js';
import { isAssigned } from '../code/scope.js';
import { capitalised, uncapitalised } from '../english.js';
import { ownMembers } from '../hierarchy.js';
import type { Class, Enum, Event, Machine, Model, Snippet } from '../model.js';
import { NamePool, typeName } from './identifiers.js';

export interface ClassNames {
  readonly id: string;
  readonly file: string;
  readonly init: string;
  readonly events: string;
  readonly definition: string;
  readonly schema: string;
}

export interface MachineNames {
  readonly id: string;
  readonly file: string;
  /** The type of its state value. */
  readonly value: string;
}

/** Names that a file on Windows cannot have. */
const DEVICES = [
  'con',
  'prn',
  'aux',
  'nul',
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((n) => [`com${n}`, `lpt${n}`]),
];

/** The variables that a snippet declares or refers to, apart from its entity's members. */
export function variablesOf(snippet: Snippet, model: Model): string[] {
  const { nodes, free } = parseSnippet(snippet);
  const isVariable = (node: ts.Identifier): boolean => {
    if (free.has(node)) return meaningOf(node, snippet, model).kind !== 'member';
    return !ts.isPropertyAccessExpression(node.parent) && !ts.isPropertyAssignment(node.parent);
  };
  return nodes
    .filter(ts.isIdentifier)
    .filter(isVariable)
    .map(({ text }) => text);
}

/** The members that a snippet assigns to, bare or as a property. Its own variables are none. */
function assignedIn(snippet: Snippet): string[] {
  const { nodes, free } = parseSnippet(snippet);
  const isTarget = (node: ts.Identifier): boolean =>
    ts.isPropertyAccessExpression(node.parent) && node.parent.name === node
      ? isAssigned(node.parent)
      : isAssigned(node) && free.has(node) && !snippet.locals.includes(node.text);
  return nodes
    .filter(ts.isIdentifier)
    .filter(isTarget)
    .map(({ text }) => text);
}

export class Names {
  /** The names that the generated files declare or import from the model. */
  readonly declared: NamePool;
  /** Every name or property that the model's code uses, and every method that it requires. */
  readonly mentioned: ReadonlySet<string>;
  /** The variables of the model's code, which a generated name must neither hide nor be hidden by. */
  readonly variables: ReadonlySet<string>;
  /** The names that the model's code assigns to, bare or as a property. */
  readonly assigned: ReadonlySet<string>;
  /** The export that holds the model itself. */
  readonly model: string;
  /** The export that holds every schema by name. */
  readonly schemas: string;
  /** The methods that have code injected around them. */
  readonly injectedCalls: ReadonlySet<string>;
  readonly innerClasses = new Map<Class, Class[]>();
  readonly #classes = new Map<Class, ClassNames>();
  readonly #enums = new Map<Enum, string>();
  readonly #machines = new Map<Machine, MachineNames>();
  readonly #eventSchemas = new Map<Event, string>();

  constructor(model: Model) {
    const classes = [...model.classes.values()];
    const injected = classes.flatMap(({ injections }) =>
      injections.map(({ operation }) => operation),
    );
    const identifiers = model.snippets.flatMap((one) =>
      parseSnippet(one).nodes.filter(ts.isIdentifier),
    );
    this.assigned = new Set(model.snippets.flatMap(assignedIn));
    for (const type of classes) {
      if (!type.outer || type.isInterface) continue;
      this.innerClasses.set(type.outer, [...(this.innerClasses.get(type.outer) ?? []), type]);
    }
    const methods = classes.flatMap((type) => ownMembers(type, 'method'));
    this.injectedCalls = new Set(
      injected.filter(({ on }) => on === 'call').map(({ name }) => name),
    );
    this.mentioned = new Set([
      ...identifiers.map(({ text }) => text),
      ...methods.filter(({ isAbstract }) => isAbstract).map(({ name }) => name),
      ...this.injectedCalls,
    ]);
    this.variables = new Set(
      model.snippets.flatMap((one) => [...one.locals, ...variablesOf(one, model)]),
    );
    this.declared = new NamePool([...model.imports.keys(), 'createWorld', 'restoreWorld']);

    const ids = new Map(classes.map((type) => [type, this.declared.claim(typeName(type.name))]));
    const isShared = ({ name }: Enum): boolean =>
      model.classes.has(name) || model.enums.filter((one) => one.name === name).length > 1;
    for (const one of model.enums) {
      const name = isShared(one) ? `${one.owner?.name ?? ''}${one.name}` : one.name;
      this.#enums.set(one, this.declared.claim(typeName(name)));
    }
    this.model = this.declared.claim('model');
    const files = new NamePool(DEVICES, (name) => name.normalize().toLowerCase());
    for (const [type, id] of ids) this.#nameClass(type, id, files);
    this.schemas = this.declared.claim('schemas');
  }

  ofClass(type: Class): ClassNames {
    return this.#classes.get(type)!;
  }

  ofEnum(type: Enum): string {
    return this.#enums.get(type)!;
  }

  ofMachine(machine: Machine): MachineNames {
    return this.#machines.get(machine)!;
  }

  ofEventSchema(event: Event): string {
    return this.#eventSchemas.get(event)!;
  }

  #nameClass(type: Class, id: string, files: NamePool): void {
    const claim = (name: string): string =>
      this.declared.claim(name, (one) => this.variables.has(one));
    const upper = capitalised(type.name);
    const lower = uncapitalised(type.name);
    this.#classes.set(type, {
      id,
      file: `entities/${files.claim(id)}.ts`,
      init: claim(`${upper}Init`),
      events: claim(`${upper}Events`),
      definition: claim(`${lower}Definition`),
      schema: claim(`${lower}Schema`),
    });
    for (const machine of ownMembers(type, 'machine')) {
      const name = claim(`${lower}${capitalised(machine.name)}Machine`);
      const value = claim(`${upper}${capitalised(machine.name)}`);
      this.#machines.set(machine, { id: name, file: `machines/${files.claim(name)}.ts`, value });
    }
    for (const event of ownMembers(type, 'event')) {
      this.#eventSchemas.set(event, claim(`${lower}${capitalised(event.name)}ArgsSchema`));
    }
  }
}
