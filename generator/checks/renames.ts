// Checks that each `was` leaves no doubt which name stored data means.

import { allMembers } from '../hierarchy.js';
import type { Declaration } from '../model.js';
import type { Context } from '../resolve/context.js';
import { statesWithin } from '../states.js';

export function checkRenames({ model, report }: Context): void {
  const classes = [...model.classes.values()].filter(({ isInterface }) => !isInterface);
  const scopes: (readonly Declaration[])[] = [classes, ...model.enums.map(({ values }) => values)];
  for (const type of classes) {
    const members = allMembers(type);
    scopes.push(members.filter(({ kind }) => ['attribute', 'end', 'machine'].includes(kind)));
    for (const member of type.members) {
      if (member.kind === 'machine') {
        scopes.push(...statesWithin(member.root).map(({ children }) => children));
      } else if (member.kind === 'attribute' && member.type.kind === 'states') {
        scopes.push(member.type.states);
      }
    }
  }

  for (const scope of scopes.filter((declarations) => declarations.some(({ was }) => was))) {
    const holders = new Map(scope.map((declaration) => [declaration.name, declaration]));
    for (const declaration of scope) {
      const { was } = declaration;
      if (!was) continue;
      const rival = holders.get(was.text);
      if (!rival) holders.set(was.text, declaration);
      else {
        const code = rival.name === was.text ? 'former-name-in-use' : 'former-name-twice';
        report.add(code, was, { name: was.text, first: rival.span });
      }
    }
  }
}
