// Emits the method that chooses among overloads.

import { isA } from '../hierarchy.js';
import type { Method, Type } from '../model.js';
import { signatureOf as writtenSignatureOf } from '../resolve/methods.js';
import type { MethodStructure } from './accessors.js';
import { access, quote } from './identifiers.js';
import { methodOf, signatureOf, throwUnwritten } from './methods.js';
import type { Module } from './module.js';
import { typeText } from './types.js';

/** Null where any value fits. */
function testOf(module: Module, type: Type, value: string): string | null {
  switch (type.kind) {
    case 'builtIn':
      if (type.name === 'Decimal') return `${value} instanceof ${module.runtime('Decimal')}`;
      if (type.name === 'Character')
        return `typeof ${value} === 'string' && /^.$/su.test(${value})`;
      if (type.name === 'Integer' || type.name === 'Instant') {
        return `${module.global('Number')}.isInteger(${value})`;
      }
      return `typeof ${value} === '${typeText(module, type)}'`;
    case 'enum':
      return `${module.global('Object')}.values<unknown>(${module.enum(type.target, 'value')}).includes(${value})`;
    case 'class': {
      const { target } = type;
      const classes = [...module.model.classes.values()].filter((one) =>
        target.isInterface ? !one.isInterface && isA(one, target) : one === target,
      );
      const tests = classes.map((one) => `${value} instanceof ${module.classValue(one)}`);
      return tests.length === 1 ? tests[0]! : `(${tests.join(' || ') || 'false'})`;
    }
    case 'list':
      return `${module.global('Array')}.isArray(${value})`;
    case 'optional':
      return `(${value} === null || ${testOf(module, type.of, value)})`;
    default:
      return null;
  }
}

function branchOf(module: Module, chooser: Method, variant: Method): string {
  const { parameters, owner, name, isAbstract } = variant;
  const tests = parameters.flatMap(
    ({ type }, index) => testOf(module, type, `args[${index}]`) ?? [],
  );
  const condition = [`args.length === ${parameters.length}`, ...tests].join(' && ');
  if (isAbstract) return `if (${condition}) ${throwUnwritten(module, variant)}`;
  const callee = owner === chooser.owner ? `this${access(name)}` : `super${access(chooser.name)}`;
  const args = parameters.map(({ type }, index) => `args[${index}] as ${typeText(module, type)}`);
  return `if (${condition}) return ${callee}(${args.join(', ')});`;
}

export function chooserOf(
  module: Module,
  chooser: Method,
  variants: readonly Method[],
): MethodStructure {
  const { name, scope, isStatic, hasOverrideKeyword } = methodOf(module, chooser);
  const modifiers = { isStatic, hasOverrideKeyword, ...(scope && { scope }) };
  const overloads = variants.map((variant) => {
    const { docs, parameters, returnType } = signatureOf(module, variant);
    const holder = isStatic
      ? `(typeof ${module.classValue(variant.owner)})`
      : module.classType(variant.owner);
    const inferred = `${module.global('ReturnType')}<${holder}[${quote(variant.name)}]>`;
    return { ...modifiers, docs, parameters, returnType: returnType ?? inferred };
  });
  const choices = variants.map(({ parameters }) =>
    writtenSignatureOf({ name: chooser.name, parameters }),
  );
  const message = quote(`The arguments fit none of ${choices.join(', ')}`);
  return {
    ...modifiers,
    name,
    overloads,
    parameters: [{ name: 'args', isRestParameter: true, type: 'unknown[]' }],
    returnType: 'unknown',
    statements: [
      ...variants.map((variant) => module.mark(variant.span) + branchOf(module, chooser, variant)),
      `throw new ${module.global('TypeError')}(${message});`,
    ],
  };
}
