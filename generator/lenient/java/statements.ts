// Translates simple Java: variables, assignments, `if`, `while`, `return`, `throw` and calls. The
// text is edited in place, so that its layout, its comments and its places in the model are kept.

import { fromUmpleCondition } from '../../code/spellings.js';
import { findMember } from '../../hierarchy.js';
import type { Model, Snippet, StandIn, Type } from '../../model.js';
import { BUILT_INS, builtIn, findEnum, optional } from '../../resolve/types.js';
import { edited, type Edit } from '../../syntax/rewrite.js';
import type { Place } from '../places.js';
import { Expressions } from './expressions.js';
import { asText, fitted, is } from './values.js';
import { isName, NotSimple, Words, wordsOf } from './words.js';

const PRIMITIVES = { Integer: 'number', Double: 'number', Boolean: 'boolean' } as Record<
  string,
  string
>;

function isSame(a: string, b: string): boolean {
  const [first, second] = [a, b].map((text) =>
    wordsOf(text)
      .map((word) => word.text)
      .join(' '),
  );
  return first === second;
}

class Statements {
  readonly edits: Edit[] = [];
  readonly #text: string;
  readonly #words: Words;
  readonly #expressions: Expressions;
  readonly #model: Model;
  readonly #snippet: Snippet;
  readonly #place: Place;

  constructor(text: string, model: Model, snippet: Snippet, place: Place) {
    this.#text = text;
    this.#words = new Words(text);
    this.#model = model;
    this.#snippet = snippet;
    this.#place = place;
    const locals = new Map(place.parameters.map(({ name, type }) => [name, type]));
    this.#expressions = new Expressions(this.#words, model, snippet.owner, locals);
  }

  readAll(): void {
    while (this.#words.peek() !== '') this.#statement();
  }

  readValue(): void {
    this.#expression(this.#place.returns);
    this.#words.accept(';');
    this.#words.expect('');
  }

  /** Puts what `read` gives in the place of the words that it takes. */
  #rewrite(read: () => string): void {
    const { start } = this.#words;
    const text = read();
    const { end } = this.#words;
    if (!isSame(text, this.#text.slice(start, end))) this.edits.push({ start, end, parts: [text] });
  }

  #expression(wanted: Type | null): void {
    this.#rewrite(() => fitted(this.#expressions.read(), wanted));
  }

  /** Umple's users often leave out the last semicolon. */
  #end(): void {
    if (!['', '}'].includes(this.#words.peek())) this.#words.expect(';');
  }

  #statement(): void {
    const words = this.#words;
    const first = words.peek();
    if (words.accept(';')) return;
    if (words.accept('{')) {
      const { locals } = this.#expressions;
      while (!words.accept('}')) this.#statement();
      this.#expressions.locals = locals;
    } else if (words.accept('if') || words.accept('while')) {
      words.expect('(');
      this.#expression(null);
      words.expect(')');
      this.#statement();
      if (first === 'if' && words.accept('else')) this.#statement();
    } else {
      if (first === 'return') this.#rewrite(() => this.#return());
      else if (first === 'throw') this.#rewrite(() => this.#throw());
      else if (first === 'break' || first === 'continue') words.take();
      else if (isName(first) && isName(words.peek(1)) && first !== 'new')
        this.#rewrite(() => this.#declaration());
      else this.#rewrite(() => this.#expressions.read().text);
      this.#end();
    }
  }

  /** Written on one line, since TypeScript ends a `return` at a line break. */
  #return(): string {
    const { start } = this.#words;
    this.#words.take();
    if (this.#words.peek() === ';') return 'return';
    const isBroken = this.#text.slice(start, this.#words.start).includes('\n');
    const value = fitted(this.#expressions.read(), this.#place.returns);
    return isBroken ? `return (${value})` : `return ${value}`;
  }

  #throw(): string {
    const words = this.#words;
    words.take();
    words.expect('new');
    if (!/(Exception|Error)$/.test(words.peek()) || this.#model.classes.has(words.peek()))
      words.refuse();
    const kind = words.take();
    words.expect('(');
    const message = words.peek() === ')' ? `'${kind}'` : asText(this.#expressions.read());
    words.expect(')');
    return `throw new ${this.#model.classes.has('Error') ? 'globalThis.' : ''}Error(${message})`;
  }

  /** The type that a variable has here, and the same in TypeScript. */
  #variableType(name: string): [Type, string] {
    const found = findEnum(this.#model, name, this.#snippet.owner);
    if (found) return [optional({ kind: 'enum', target: found }), `${name} | null`];
    const target = this.#model.classes.get(name);
    if (target) return [optional({ kind: 'class', target }), `${name} | null`];
    const basic = BUILT_INS.get(name);
    if (!basic || basic === 'Decimal' || basic === 'Instant') {
      throw new NotSimple(`A variable of the type \`${name}\` is not translated.`);
    }
    return [builtIn(basic), PRIMITIVES[basic] ?? 'string'];
  }

  #declaration(): string {
    const words = this.#words;
    const keyword = words.accept('final') ? 'const' : 'let';
    const [declared, text] = this.#variableType(words.name());
    const variables: string[] = [];
    do {
      const name = words.name();
      // Injected code is pasted beside other code, in which this would hide the member.
      if (
        !this.#place.member &&
        findMember(this.#snippet.owner, name) &&
        /code/.test(this.#place.what)
      ) {
        throw new NotSimple(`The variable \`${name}\` hides a member.`);
      }
      const value = words.accept('=') ? this.#expressions.read() : null;
      const isText = is({ type: declared }, 'String', 'Date', 'Time');
      const mayBeNull = isText && value?.type.kind === 'optional';
      const type = mayBeNull ? optional(declared) : declared;
      const initial = value ? ` = ${fitted(value, type)}` : '';
      variables.push(`${name}: ${text}${mayBeNull ? ' | null' : ''}${initial}`);
      this.#expressions.locals = new Map(this.#expressions.locals).set(name, type);
    } while (words.accept(','));
    return `${keyword} ${variables.join(', ')}`;
  }
}

/** Null when the code can run as it is written. Throws `NotSimple` if it is not understood. */
export function fromJava(model: Model, snippet: Snippet, place: Place): StandIn | null {
  const { code, form } = snippet;
  const text = form === 'condition' ? fromUmpleCondition(code.text).text : code.text;
  const isBlock = form === 'statements' || (form === 'value' && /\breturn\b/.test(text));
  const statements = new Statements(text, model, snippet, place);
  if (isBlock) statements.readAll();
  else statements.readValue();
  if (statements.edits.length === 0) return null;
  const respelt =
    text === code.text ? code : edited(code, [{ start: 0, end: code.text.length, parts: [text] }]);
  return { code: edited(respelt, statements.edits), form: isBlock ? 'statements' : 'expression' };
}
