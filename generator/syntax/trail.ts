// The tokens of a file as the parser took them. The syntax tree leaves out punctuation, and no
// scanner can tell by itself where a declaration or embedded code starts.

import type { Dialect } from './embedded.js';
import type { Token } from './scanner.js';

export interface Step {
  readonly token: Token;
  /** The name of the grammar's rule that took it. */
  readonly rule: string;
  /** If it starts a declaration, how many blocks are around that. */
  readonly depth: number | null;
  /** If it is embedded code: an expression, or a body in some dialect. */
  readonly code: 'expression' | Dialect | null;
}

export class Trail {
  readonly steps: Step[] = [];
  #depth: Step['depth'] = null;
  #code: Step['code'] = null;

  startDeclaration(depth: number): void {
    this.#depth = depth;
  }

  startCode(code: NonNullable<Step['code']>): void {
    this.#code = code;
  }

  add(token: Token, rule: string): void {
    this.steps.push({ token, rule, depth: this.#depth, code: this.#code });
    this.#depth = this.#code = null;
  }
}
