// A guard, an action or an injection has no name by which a mixin could give it a TypeScript body.
// So a method of a `.ts.ump` file stands in for the code whose fingerprint ends the method's name.

import { createHash } from 'node:crypto';
import { isBlank, tokensOf } from '../code/tokens.js';
import { ancestry } from '../hierarchy.js';
import type { Class, Snippet, StandIn } from '../model.js';
import { isMixinPath } from '../mixin.js';
import type * as syntax from '../syntax/tree.js';
import type { Declarations } from './gather.js';

/** Layout and comments do not change it. Any other edit does, so no stale body goes on running. */
export function fingerprintOf({ text }: syntax.Code): string {
  const words = tokensOf(text).flatMap((token) => (isBlank(token) ? [] : token.text));
  return createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 6);
}

function asExpression(code: syntax.Code): syntax.Code {
  const [opening, closing] = ['(() => {', '\n})()'];
  const text = opening + code.text + closing;
  const origins = Array.from({ length: text.length }, (_, index) => ({
    source: code.source,
    start: code.start + Math.min(Math.max(0, index - opening.length), code.text.length),
  }));
  return { ...code, text, origins };
}

export class StandIns {
  /** By class and fingerprint, as `Order 3fa2c1`. */
  readonly #methods = new Map<string, syntax.MethodDeclaration>();
  readonly #used = new Set<syntax.MethodDeclaration>();

  /** Takes them out of their classes, of which they are no members. */
  constructor({ classes }: Declarations) {
    for (const [name, gathered] of classes) {
      gathered.members = gathered.members.filter((member) => {
        if (member.kind !== 'method' || !isMixinPath(member.source.path)) return true;
        const fingerprint = /_([\da-f]{6})$/.exec(member.name.text)?.[1];
        if (!fingerprint || member.bodies.length === 0) return true;
        this.#methods.set(`${name} ${fingerprint}`, member);
        return false;
      });
    }
  }

  get unused(): syntax.MethodDeclaration[] {
    return [...this.#methods.values()].filter((method) => !this.#used.has(method));
  }

  find(owner: Class, written: syntax.Code, form: Snippet['form']): StandIn | undefined {
    if (this.#methods.size === 0 || form === 'reason') return undefined;
    const fingerprint = fingerprintOf(written);
    const [method] = ancestry(owner).flatMap(
      ({ name }) => this.#methods.get(`${name} ${fingerprint}`) ?? [],
    );
    if (!method) return undefined;
    this.#used.add(method);
    const { code } = method.bodies[0]!;
    return form === 'statements' || form === 'value'
      ? { code, form: 'statements' }
      : { code: asExpression(code), form: 'expression' };
  }
}
