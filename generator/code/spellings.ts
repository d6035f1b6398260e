// Rewrites what is not quite TypeScript: Umple's words in conditions, and quoted reasons.

/** Text, and for each of its characters the offset in the original that it came from. */
export class Rewritten {
  text = '';
  readonly origins: number[] = [];

  copy(text: string, origin: number): void {
    for (let index = 0; index < text.length; index++) this.origins.push(origin + index);
    this.text += text;
  }

  insert(text: string, origin: number): void {
    for (let index = 0; index < text.length; index++) this.origins.push(origin);
    this.text += text;
  }
}

export function unchanged(text: string): Rewritten {
  const result = new Rewritten();
  result.copy(text, 0);
  return result;
}

const TOKEN = new RegExp(
  [
    /\s+|\/\/.*|\/\*[^]*?\*\//,
    /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[^])*`/,
    /[\p{ID_Continue}$]+/u,
    /=\/=|=>=|=<=|===|!==|==|!=|<=|>=|=>|=<|=!|\/=|->|&&|\|\||\?\.|[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);
const REGULAR_EXPRESSION = /\/(?![/*])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/[a-z]*/y;

export interface Token {
  readonly text: string;
  readonly start: number;
}

function isBlank({ text }: Token): boolean {
  return /^(\s|\/[/*])/.test(text);
}

function endsOperand(token: Token | undefined): boolean {
  if (!token || token.text === 'return' || OPERATORS.has(token.text)) return false;
  return /[\p{ID_Continue}$)\]"'`]$/u.test(token.text) || /^\/.+\/$/.test(token.text);
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let previous: Token | undefined;
  for (let start = 0; start < text.length; start += tokens.at(-1)!.text.length) {
    TOKEN.lastIndex = REGULAR_EXPRESSION.lastIndex = start;
    const pattern = endsOperand(previous) ? null : REGULAR_EXPRESSION.exec(text);
    const token = { text: (pattern ?? TOKEN.exec(text))![0], start };
    tokens.push(token);
    if (!isBlank(token)) previous = token;
  }
  return tokens;
}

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

const COMPARISON = /^(?:[=!<>/]|equals$|greater$|less$|larger$|smaller$)/;

type Phrase = readonly [pattern: RegExp, replacement: (rest: string) => string];

/** Phrases of several words, which may follow an operand. */
const PHRASES: readonly Phrase[] = [
  [/^(?:is|state)\s*(?:not\s+in\b|!=)(?:\s*state(?=\s+\w))?/, () => '!='],
  [/^(?:is|state)\s*(?:in\b|==)(?:\s*state(?=\s+\w))?/, () => '=='],
  [/^(?:cardinality|has)\b/, (rest) => countOrContains(rest)],
];

function countOrContains(rest: string): string {
  const next = /^\s*(\w+|\S)/.exec(rest)?.[1] ?? '';
  if (COMPARISON.test(next)) return '.length';
  return /^\d/.test(next) ? '.length ==' : '.includes(';
}

/** A pair of brackets. Within those of a call, a list or a block, all is TypeScript. */
interface Level {
  readonly isUmple: boolean;
  /** The parentheses that `not` and `has` have opened, which close at the next `and` or `or`. */
  open: number;
  /** The list that a `has` is asking about. */
  asking: string | null;
}

export function fromUmpleCondition(text: string): Rewritten {
  const result = new Rewritten();
  const tokens = tokensOf(text);
  const levels: Level[] = [{ isUmple: true, open: 0, asking: null }];
  const close = (level: Level, at: number): void => {
    result.insert(')'.repeat(level.open), at);
    level.open = 0;
    level.asking = null;
  };
  let afterOperand = false;
  let afterDot = false;
  let skipTo = 0;

  for (const token of tokens) {
    const { start } = token;
    const level = levels.at(-1)!;
    const rest = text.slice(start + token.text.length);
    if (start < skipTo) continue;
    if (isBlank(token)) {
      result.copy(token.text, start);
      continue;
    }
    const isOperator: boolean = afterOperand && level.isUmple;
    const phrase: Phrase | false | undefined =
      isOperator && PHRASES.find(([pattern]) => pattern.test(token.text + rest));
    const isAnd = token.text === '&' && !/^\s*(\d|[A-Z_]+\b)/.test(rest);
    const operator = isOperator ? (isAnd ? '&&' : OPERATORS.get(token.text)) : undefined;
    const written = operator ?? token.text;
    const isNot = written === 'not' && level.isUmple && !afterOperand && !afterDot;

    if (phrase) {
      const matched = phrase[0].exec(token.text + rest)![0];
      const replacement: string = phrase[1](text.slice(start + matched.length));
      skipTo = start + matched.length;
      if (replacement === '.includes(') {
        skipTo += /^\s+(all\s+)?/.exec(rest)?.[0].length ?? 0;
        level.asking = /[\w$.]*(?=\s*$)/.exec(result.text)![0];
        level.open++;
      }
      result.insert(replacement, start);
      afterOperand = replacement === '.length';
      continue;
    }
    if (isNot && /^\s*[\w$(!]/.test(rest)) {
      result.insert('!(', start);
      skipTo = start + token.text.length + /^\s*/.exec(rest)![0].length;
      level.open++;
      continue;
    }
    if (written === ',' && level.asking !== null)
      result.insert(`) && ${level.asking}.includes(`, start);
    else {
      if (/^(&&|\|\||[)\]}])$/.test(written)) close(level, start);
      if (operator) result.insert(operator, start);
      else result.copy(written, start);
    }
    if ('([{'.includes(written)) {
      const isGroup: boolean = level.isUmple && written === '(' && !afterOperand;
      levels.push({ isUmple: isGroup, open: 0, asking: null });
    } else if (')]}'.includes(written) && levels.length > 1) levels.pop();
    afterDot = written === '.' || written === '?.';
    const isNonNull: boolean = written === '!' && afterOperand;
    afterOperand =
      isNonNull ||
      (!operator && (OPERATORS.has(written) ? /\w/.test(written) : endsOperand(token)));
  }
  if (levels[0]!.open > 0 && /\/\/.*$/.test(text)) result.insert('\n', text.length);
  close(levels[0]!, text.length);
  return result;
}

/** The text between a reason's quotes, as a template literal. */
export function fromReason(text: string): Rewritten {
  const result = new Rewritten();
  result.insert('`', 0);
  for (let index = 0; index < text.length;) {
    let piece = text[index] === '\\' ? text.slice(index, index + 2) : text[index]!;
    if (text.startsWith('${', index)) {
      let depth = 0;
      const last = tokensOf(text.slice(index + 1)).find(
        (token) => (depth += token.text === '{' ? 1 : token.text === '}' ? -1 : 0) === 0,
      );
      piece = text.slice(index, last ? index + last.start + 2 : undefined);
    }
    // A backslash that starts no escape is meant as itself.
    const isStray =
      piece[0] === '\\' && !/^\\([\\"'`$ntr]|u[\da-f]{4}|u\{)/i.test(text.slice(index));
    if (piece === '`' || isStray) result.insert('\\', index);
    if (isStray) piece = '\\';
    if (piece === '\\"') result.copy('"', index + 1);
    else result.copy(piece, index);
    index += piece.length;
  }
  result.insert('`', text.length);
  return result;
}
