// Rewrites Umple's words in a condition (`and`, `not`, `is in state`, `has`…) as TypeScript.

import { Rewritten } from './rewritten.js';
import { endsOperand, isBlank, tokensOf, type Token } from './tokens.js';

const OPERATORS = new Map([
  ['and', '&&'],
  ['or', '||'],
  ['equals', '=='],
  ['greater', '>='],
  ['less', '<='],
  ['larger', '>'],
  ['smaller', '<'],
  ['/=', '!='],
  ['=!', '!='],
  ['=/=', '!='],
  ['=>', '>='],
  ['=>=', '>='],
  ['=<', '<='],
  ['=<=', '<='],
  ['->', '.'],
]);

const IS_NOT_IN = /^(?:is|state)\s*(?:not\s+in\b|!=)(?:\s*state(?=\s+\w))?/;
const IS_IN = /^(?:is|state)\s*(?:in\b|==)(?:\s*state(?=\s+\w))?/;
const HAS = /^(?:cardinality|has)\b\s*(?:all\s+)?/;
const COMPARISON = /^(?:[=!<>/]|(?:equals|greater|less|larger|smaller)\b)/;
/** `flags & 4` and `flags & MASK` are about bits. Any other `&` is Umple's "and". */
const BIT_MASK = /^&\s*(?:\d|[A-Z_]+\b)/;

/** A pair of brackets. Within those of a call, a list or a block, all is TypeScript. */
interface Level {
  readonly isUmple: boolean;
  /** The parentheses that `not` and `has` have opened, which close at the next `and` or `or`. */
  open: number;
  /** The list that a `has` is asking about. */
  asking: string | null;
}

class Respelling {
  readonly result = new Rewritten();
  readonly #text: string;
  readonly #levels: Level[] = [{ isUmple: true, open: 0, asking: null }];
  #afterOperand = false;
  #afterDot = false;
  /** Tokens before this offset were part of a phrase. */
  #done = 0;

  constructor(text: string) {
    this.#text = text;
    for (const token of tokensOf(text)) {
      if (token.start < this.#done) continue;
      if (isBlank(token)) this.result.copy(token.text, token.start);
      else if (!this.#level.isUmple || !this.#phrase(token)) this.#token(token);
    }
    // The last parenthesis must not land in a comment.
    if (this.#level.open > 0) this.result.insert('\n', text.length);
    this.#close(text.length);
  }

  get #level(): Level {
    return this.#levels.at(-1)!;
  }

  #close(at: number): void {
    this.result.insert(')'.repeat(this.#level.open), at);
    this.#level.open = 0;
    this.#level.asking = null;
  }

  /** Writes `replacement` for the text that `pattern` finds at `start`, if it finds any. */
  #replace(start: number, pattern: RegExp, replacement: string): boolean {
    const matched = pattern.exec(this.#text.slice(start))?.[0];
    if (matched === undefined) return false;
    this.result.insert(replacement, start);
    this.#done = start + matched.length;
    this.#afterOperand = replacement === '.length ';
    if (replacement.endsWith('(')) this.#level.open++;
    return true;
  }

  #phrase({ text, start }: Token): boolean {
    if (!this.#afterOperand) {
      return !this.#afterDot && this.#replace(start, /^not\b\s*(?=[\w$(!])/, '!(');
    }
    if (text === 'has' || text === 'cardinality') return this.#countOrContains(start);
    return this.#replace(start, IS_NOT_IN, '!=') || this.#replace(start, IS_IN, '==');
  }

  /** `items has > 2`, `items cardinality 3` or `items has a, b`. */
  #countOrContains(start: number): boolean {
    const rest = this.#text.slice(start).replace(HAS, '');
    if (COMPARISON.test(rest)) return this.#replace(start, HAS, '.length ');
    if (/^\d/.test(rest)) return this.#replace(start, HAS, '.length == ');
    this.#level.asking = this.result.text
      .trimEnd()
      .split(/[^\w$.]/)
      .at(-1)!;
    return this.#replace(start, HAS, '.includes(');
  }

  #operatorFor({ text, start }: Token): string | undefined {
    const { isUmple, asking } = this.#level;
    if (!this.#afterOperand || !isUmple) return undefined;
    if (text === ',' && asking !== null) return `) && ${asking}.includes(`;
    if (text === '&') return BIT_MASK.test(this.#text.slice(start)) ? undefined : '&&';
    return OPERATORS.get(text);
  }

  #token(token: Token): void {
    const operator = this.#operatorFor(token);
    const written = operator ?? token.text;
    if (['&&', '||', ')', ']', '}'].includes(written)) this.#close(token.start);
    if (operator) this.result.insert(operator, token.start);
    else this.result.copy(written, token.start);

    if (['(', '[', '{'].includes(written)) {
      const isGroup = this.#level.isUmple && written === '(' && !this.#afterOperand;
      this.#levels.push({ isUmple: isGroup, open: 0, asking: null });
    } else if ([')', ']', '}'].includes(written) && this.#levels.length > 1) {
      this.#levels.pop();
    }
    const isNonNull = written === '!' && this.#afterOperand;
    this.#afterOperand = isNonNull || (!operator && (/^\w+$/.test(written) || endsOperand(token)));
    this.#afterDot = written === '.' || written === '?.';
  }
}

export function fromUmpleCondition(text: string): Rewritten {
  return new Respelling(text).result;
}
