// Gives a generated class's declarations their behaviour.

import { instanceOf, type Entity } from '../entity.js';
import { positionOf } from '../machines/transitions.js';
import { assign } from '../step/edits.js';
import { aroundCall, aroundRead } from '../step/injections.js';
import { callMethod } from '../step/methods.js';
import { readEnd } from '../store/ends.js';
import { readDerived } from '../tracking/derived.js';
import type { ModelClass } from './class.js';
import type { Member } from './members.js';

type Getter = (this: Entity) => unknown;
type Method = (this: Entity, ...args: unknown[]) => unknown;

function descriptorOf(prototype: object, name: string): PropertyDescriptor {
  const found = Object.getOwnPropertyDescriptor(prototype, name);
  return found ?? descriptorOf(Object.getPrototypeOf(prototype) as object, name);
}

function getterOf(member: Member, prototype: object): Getter {
  const { slot } = member;
  switch (member.kind) {
    case 'attribute':
      return function () {
        return instanceOf(this).read(slot);
      };
    case 'end':
      return function () {
        return readEnd(instanceOf(this), member);
      };
    case 'machine':
      return function () {
        return positionOf(instanceOf(this), member)?.value;
      };
    case 'derived': {
      const { get: compute } = descriptorOf(prototype, member.name) as { get: Getter };
      return function () {
        return readDerived(instanceOf(this), member, compute);
      };
    }
  }
}

export function installAccessors(type: ModelClass): void {
  const prototype = type.entity.prototype as object;
  const define = (name: string, descriptor: PropertyDescriptor): void => {
    Object.defineProperty(prototype, name, { ...descriptor, configurable: true });
  };

  for (const member of type.members.values()) {
    if (type.parent?.members.get(member.name) === member) continue;
    define(member.name, {
      get: getterOf(member, prototype),
      set(this: Entity, value: unknown) {
        assign(instanceOf(this), member, value);
      },
    });
  }

  const { injections = [], methods = [] } = type.definition;
  for (const injection of injections.toReversed()) {
    if (injection.on !== 'get' && injection.on !== 'call') continue;
    const name = injection.member!;
    const inner = descriptorOf(prototype, name);
    if (injection.on === 'call') {
      define(name, { ...inner, value: aroundCall(injection, inner.value as Method) });
    } else {
      define(name, { ...inner, get: aroundRead(injection, (inner as { get: Getter }).get) });
    }
  }

  for (const method of methods) {
    const body = descriptorOf(prototype, method.name).value as Method;
    define(method.name, {
      writable: true,
      value(this: Entity, ...args: unknown[]) {
        return callMethod(instanceOf(this), method, body, args);
      },
    });
  }
}
