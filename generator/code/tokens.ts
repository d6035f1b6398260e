// Splits code that may not be TypeScript yet into words, operators, strings and comments.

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

export function isBlank({ text }: Token): boolean {
  return /^(\s|\/[/*])/.test(text);
}

export function endsOperand(token: Token | undefined): boolean {
  if (!token || ['return', 'and', 'or', 'not'].includes(token.text)) return false;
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
