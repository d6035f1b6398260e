// All the files of a model, and the few that tie the others together.

import { ownMembers } from '../hierarchy.js';
import type { Class, Machine, Model } from '../model.js';
import { emitEntity, hasValue } from './entity.js';
import { keyName, quote } from './identifiers.js';
import { braces, docComment, object } from './layout.js';
import { emitMachine } from './machine.js';
import { Module, type Emission, type GeneratedFile } from './module.js';
import { Names } from './names.js';
import { Paths } from './paths.js';
import type { Printer } from './printer.js';
import { emitSchemas } from './schemas.js';
import { roomTypes } from './viewer.js';

function reexport(names: readonly string[], file: string): string {
  return `export ${braces(names)} from ${quote(`./${file.replace(/\.ts$/, '.js')}`)};`;
}

/** A name that TypeScript reserves can still be exported. */
function underOwnName(id: string, name: string): string {
  return id === `${name}_` ? `${id} as ${name}` : id;
}

function emitEnums(emission: Emission): GeneratedFile {
  const module = new Module(emission, 'enums.ts');
  return module.print(
    emission.model.enums.map((type) => {
      const id = emission.names.ofEnum(type);
      const values = type.values.map(
        ({ name, doc }) => `${docComment(doc)}${keyName(name)}: ${quote(name)}`,
      );
      return [
        `${docComment(type.doc)}export const ${id} = ${braces(values)} as const;`,
        `export type ${id} = keyof typeof ${id};`,
      ].join('\n');
    }),
  );
}

function emitLoadOrder(emission: Emission, classes: readonly Class[]): GeneratedFile {
  const lines = classes.map((type) => {
    const { id, definition, file } = emission.names.ofClass(type);
    return reexport(type.isInterface ? [id] : [id, definition], file);
  });
  const comment =
    '// Loads each class after its parent. The classes reach one another through this file.';
  return new Module(emission, 'entities.ts').print([comment, lines.join('\n')]);
}

function emitModel(emission: Emission, classes: readonly Class[]): GeneratedFile {
  const module = new Module(emission, 'model.ts');
  const { names, model } = emission;
  // An import that the model's own code uses is something else of that name.
  const migrations = names.mentioned.has('migrations') ? null : model.imports.get('migrations');
  const definition = object({
    format: '1',
    name: quote(model.name),
    classes:
      classes.length === 0
        ? '[]'
        : classes.map((type) =>
            module.generated('entities.ts', names.ofClass(type).definition, 'value'),
          ),
    ...(migrations && !migrations.typeOnly && { migrations: module.imported(migrations, 'value') }),
  });
  const id = names.model;
  return module.print([
    `export const ${id} = ${module.runtime('defineModel')}${roomTypes(module)}(${definition});`,
    `export const { createWorld, restoreWorld } = ${id};`,
  ]);
}

function emitIndex(
  emission: Emission,
  concrete: readonly Class[],
  machines: readonly Machine[],
): GeneratedFile {
  const { names, model } = emission;
  const ofClass = (type: Class): string => {
    const { id, init, events, file } = names.ofClass(type);
    const beside = [
      init,
      ...(ownMembers(type, 'event').length > 0 ? [events] : []),
      ...ownMembers(type, 'machine').map((machine) => names.ofMachine(machine).value),
    ];
    const own = `${hasValue(type) ? '' : 'type '}${underOwnName(id, type.name)}`;
    return reexport([own, ...(type.isInterface ? [] : beside).map((name) => `type ${name}`)], file);
  };
  const schemas = concrete.flatMap((type) => [
    names.ofClass(type).schema,
    ...ownMembers(type, 'event').map((event) => names.ofEventSchema(event)),
  ]);
  const enums = model.enums.map((type) => underOwnName(names.ofEnum(type), type.name));
  return new Module(emission, 'index.ts').print([
    reexport(['createWorld', names.model, 'restoreWorld'], 'model.ts'),
    enums.length > 0 ? reexport(enums, 'enums.ts') : '',
    [...model.classes.values()].map(ofClass).join('\n'),
    machines
      .map((machine) => reexport([names.ofMachine(machine).id], names.ofMachine(machine).file))
      .join('\n'),
    schemas.length > 0 ? reexport([...schemas, names.schemas], 'schemas.ts') : '',
  ]);
}

/** `folder` is where the files will go, and `origin` how their headers name the model. */
export function emit(
  model: Model,
  folder: string,
  origin: string,
  printer: Printer,
): GeneratedFile[] {
  const emission: Emission = {
    model,
    names: new Names(model),
    origin,
    printer,
    paths: new Paths(model.folder, folder),
  };
  const types = [...model.classes.values()];
  const classes = types.filter(({ isInterface }) => !isInterface);
  const machines = classes.flatMap((type) => ownMembers(type, 'machine'));
  return [
    emitIndex(emission, classes, machines),
    emitModel(emission, classes),
    ...(model.enums.length > 0 ? [emitEnums(emission)] : []),
    ...(types.some(hasValue) ? [emitLoadOrder(emission, types.filter(hasValue))] : []),
    ...(classes.length > 0 ? [emitSchemas(emission, classes)] : []),
    ...types.map((type) => emitEntity(emission, type)),
    ...machines.map((machine) => emitMachine(emission, machine)),
  ];
}
