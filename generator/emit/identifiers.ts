// Makes safe TypeScript of the model's names and texts.

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new
  null package private protected public return static super switch this throw true try typeof var
  void while with yield`.split(/\s+/),
);

/** These can name a variable, but not a class or type. */
const TYPE_KEYWORDS = new Set(
  `any bigint boolean globalThis infer keyof never number object readonly string symbol undefined
  unique unknown`.split(/\s+/),
);

export function isReserved(name: string): boolean {
  return RESERVED.has(name);
}

export function isIdentifier(name: string): boolean {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name);
}

export function variableName(name: string): string {
  return RESERVED.has(name) ? `${name}_` : name;
}

export function typeName(name: string): string {
  return RESERVED.has(name) || TYPE_KEYWORDS.has(name) ? `${name}_` : name;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes the characters that end lines unseen, and those that the emitter uses as marks. */
export function withoutMarks(text: string): string {
  return text.replace(/[\u2028\u2029\uE000-\uE002]/g, escaped);
}

/** A string literal. */
export function quote(text: string): string {
  const double = withoutMarks(JSON.stringify(text));
  if (text.includes("'")) return double;
  return `'${double.slice(1, -1).replace(/\\(.)/g, (escape, next) => (next === '"' ? '"' : escape))}'`;
}

/** A key of an object literal or a type. */
export function keyName(name: string): string {
  // Written plainly, `__proto__` would set the object's prototype.
  if (name === '__proto__') return `[${quote(name)}]`;
  return isIdentifier(name) ? name : quote(name);
}

/** The name of a class's member. */
export function memberName(name: string): string {
  return name === 'constructor' || !isIdentifier(name) ? `[${quote(name)}]` : name;
}

/** `.name`, or `['name']` where a dot would not do. */
export function access(name: string): string {
  return isIdentifier(name) ? `.${name}` : `[${quote(name)}]`;
}

/** Text for a comment, which it cannot end, and in which it gives no order to a tool. */
export function commentText(text: string): string {
  return withoutMarks(text)
    .replaceAll('*/', '*\\/')
    .replace(/@(?=ts-|jsx|internal|__PURE__|vite)/g, '\\@')
    .replace(/sourceMappingURL=/g, 'sourceMappingURL =');
}

/** Hands out names, each once. */
export class NamePool {
  readonly #taken: Set<string>;
  readonly #fold: (name: string) => string;

  /** With `fold`, names that it makes equal count as the same, as file names may. */
  constructor(taken: Iterable<string> = [], fold: (name: string) => string = (name) => name) {
    this.#fold = fold;
    this.#taken = new Set(Array.from(taken, fold));
  }

  has(name: string): boolean {
    return this.#taken.has(this.#fold(name));
  }

  claim(wanted: string, avoid?: (name: string) => boolean): string {
    let name = wanted;
    for (let number = 2; this.has(name) || RESERVED.has(name) || avoid?.(name); number++) {
      name = `${wanted}${number}`;
    }
    this.#taken.add(this.#fold(name));
    return name;
  }
}
