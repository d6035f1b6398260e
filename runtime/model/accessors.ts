// Gives a generated class's declarations their behaviour.

import { instanceOf, type Entity } from '../entity.js';
import { positionOf } from '../machines/transitions.js';
import { assign, assignAttribute, assignEnd } from '../step/edits.js';
import { aroundCall, aroundRead } from '../step/injections.js';
import { asModelMethod } from '../step/methods.js';
import { readMany, readOne } from '../store/ends.js';
import { readDerived } from '../tracking/derived.js';
import { plainValue } from '../values/list.js';
import type { ModelClass } from './class.js';
import type { Member } from './members.js';

type Getter = (this: Entity) => unknown;
type Setter = (this: Entity, value: unknown) => void;
type Method = (this: Entity, ...args: unknown[]) => unknown;

function descriptorOf(prototype: object, name: string): PropertyDescriptor {
  const found = Object.getOwnPropertyDescriptor(prototype, name);
  return found ?? descriptorOf(Object.getPrototypeOf(prototype) as object, name);
}

function getterOf(member: Member, prototype: object): Getter {
  const { slot } = member;
  switch (member.kind) {
    case 'attribute':
      if (typeof member.type !== 'string' && !('enum' in member.type)) {
        return function () {
          return plainValue(instanceOf(this).read(slot));
        };
      }
      return function () {
        return instanceOf(this).read(slot);
      };
    case 'end':
      if (member.many) {
        return function () {
          return readMany(instanceOf(this), slot);
        };
      }
      return function () {
        return readOne(instanceOf(this), slot);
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

function setterOf(member: Member): Setter {
  switch (member.kind) {
    case 'attribute':
      return function (value) {
        assignAttribute(instanceOf(this), member, value);
      };
    case 'end':
      return function (value) {
        assignEnd(instanceOf(this), member, value);
      };
    default:
      return function (value) {
        assign(instanceOf(this), member, value);
      };
  }
}

export function installAccessors(type: ModelClass): void {
  const prototype = type.entity.prototype as object;
  const define = (name: string, descriptor: PropertyDescriptor): void => {
    Object.defineProperty(prototype, name, { ...descriptor, configurable: true });
  };

  for (const member of type.members.values()) {
    if (type.parent?.members.get(member.name) === member) continue;
    define(member.name, { get: getterOf(member, prototype), set: setterOf(member) });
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
    define(method.name, { writable: true, value: asModelMethod(method, body) });
  }
}
