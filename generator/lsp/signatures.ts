// How hovers and completions show what the model declares.

import type { Class, End, Member } from '../model.js';
import { signatureOf } from '../resolve/methods.js';
import { nameOfType } from '../resolve/types.js';
import { textOf } from '../source.js';
import { pathOf } from '../states.js';
import type { Subject } from './names/subjects.js';
import { shownName } from './reading.js';

export interface Signature {
  /** As a model would declare it. */
  readonly declaration: string;
  /** What it is, and where, if the declaration does not say. */
  readonly caption: string | null;
  readonly doc: string | null;
}

const CAPTIONS: Record<Member['kind'], string> = {
  attribute: 'Attribute',
  constant: 'Constant',
  derived: 'Derived attribute',
  end: 'Association end',
  method: 'Method',
  machine: 'State machine',
  event: 'Event',
};

function multiplicityOf({ min, max }: End): string {
  if (max === Infinity) return min === 0 ? '*' : `${min}..*`;
  return min === max ? `${min}` : `${min}..${max}`;
}

function listed(named: readonly { readonly name: string }[]): string {
  return `{ ${named.map(({ name }) => name).join(', ')} }`;
}

function declarationOf(member: Member): string {
  const { name } = member;
  switch (member.kind) {
    case 'attribute':
      return member.type.kind === 'states'
        ? `${name} ${listed(member.type.states)}`
        : `${nameOfType(member.type)} ${name}`;
    case 'constant':
      return `const ${nameOfType(member.type)} ${name}${member.value ? ` = ${member.value.code.text}` : ''}`;
    case 'derived':
      return `${member.type ? `${nameOfType(member.type)} ` : ''}${name} = { … }`;
    case 'end':
      return `${multiplicityOf(member)} ${member.target.name} ${name}`;
    case 'method':
      return `${member.returns ? `${nameOfType(member.returns)} ` : ''}${signatureOf(member)}`;
    case 'event':
      return signatureOf(member);
    case 'machine':
      return `${name} ${listed(member.root.children)}`;
  }
}

function captionOf(what: string, owner: Class): string {
  return `${what} of \`${shownName(owner)}\`.`;
}

export function signatureFor(subject: Subject): Signature {
  const { kind, of } = subject;
  switch (kind) {
    case 'type':
      return { declaration: `${of.form} ${of.name.text}`, caption: null, doc: of.doc };
    case 'enum':
      return { declaration: `enum ${of.name} ${listed(of.values)}`, caption: null, doc: of.doc };
    case 'value':
      return { declaration: `${subject.within.name}.${of.name}`, caption: null, doc: of.doc };
    case 'member': {
      const caption = captionOf(CAPTIONS[of.kind], of.owner);
      return { declaration: declarationOf(of), caption, doc: of.doc };
    }
    case 'state': {
      const declaration = `${of.ending ? `${of.ending} ` : ''}${pathOf(of)}`;
      return { declaration, caption: `State of \`${of.machine}\`.`, doc: of.doc };
    }
    case 'standalone':
      return { declaration: `statemachine ${of.name.text}`, caption: null, doc: of.doc };
    case 'parameter': {
      const declaration = `${of.type ? textOf(of.type) : 'String'} ${of.name.text}`;
      const domain = of.domain ? ` in ${of.domain.code.text}` : '';
      return { declaration: declaration + domain, caption: 'Parameter.', doc: null };
    }
    case 'file':
      return { declaration: of.path, caption: null, doc: null };
  }
}
