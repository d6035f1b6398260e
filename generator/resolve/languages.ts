// A method or derived attribute may be declared once for each language. This makes one of them.

import { textOf } from '../source.js';
import type * as syntax from '../syntax/tree.js';

type WithBodies = syntax.MethodDeclaration | syntax.AttributeDeclaration;

function bodiesOf(member: WithBodies): readonly syntax.Body[] {
  return member.kind === 'method' ? member.bodies : member.derivation;
}

function languagesOf(member: WithBodies): string[] {
  return bodiesOf(member).flatMap(({ languages }) =>
    languages.length > 0 ? languages.map(({ text }) => text.toLowerCase()) : [''],
  );
}

function signatureOf(member: WithBodies): string {
  const parameters = member.kind === 'method' ? member.parameters : [];
  const types = parameters.map(({ type }) => (type ? textOf(type).replace(/\s/g, '') : 'String'));
  return `${member.kind} ${member.name.text}(${types.join()})`;
}

/** The declaration nearest to ours gives the parameters' names and the conditions. */
function merged(a: WithBodies, b: WithBodies): WithBodies {
  const nearness = (member: WithBodies): number =>
    ['', 'javascript', 'typescript'].findLastIndex((one) => languagesOf(member).includes(one));
  const leading = { ...(nearness(b) > nearness(a) ? b : a), doc: a.doc ?? b.doc };
  const bodies = [...bodiesOf(a), ...bodiesOf(b)];
  return leading.kind === 'method' ? { ...leading, bodies } : { ...leading, derivation: bodies };
}

export function mergeLanguages(members: readonly syntax.Member[]): syntax.Member[] {
  const result: syntax.Member[] = [];
  const places = new Map<string, number>();
  for (const member of members) {
    const hasBodies =
      (member.kind === 'method' || member.kind === 'attribute') && bodiesOf(member).length > 0;
    const place = hasBodies ? places.get(signatureOf(member)) : undefined;
    const earlier = result[place ?? -1] as WithBodies | undefined;
    if (
      hasBodies &&
      earlier &&
      !languagesOf(member).some((one) => languagesOf(earlier).includes(one))
    ) {
      result[place!] = merged(earlier, member);
      continue;
    }
    if (hasBodies) places.set(signatureOf(member), result.length);
    result.push(member);
  }
  return result;
}
