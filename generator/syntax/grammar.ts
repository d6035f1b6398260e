// Chevrotain's parser, fed by our on-demand scanner, with rules that can live in several files.
//
// Chevrotain first runs every rule once on no input, to record the grammar. So a rule branches only
// through `maybe`, `repeat` and `choose`, each with a number that is unique within the rule, and it
// looks into what other rules return only inside `act`.

import type { IOrAlt, IParserErrorMessageProvider, IToken, ParserMethod } from 'chevrotain';
import { EmbeddedActionsParser } from './chevrotain.js';
import { Cursor } from './cursor.js';
import type { Token } from './scanner.js';
import { tokenTypes, type TokenKind } from './tokens.js';

export interface Rule<Node> {
  readonly name: string;
  readonly body: (g: Grammar) => Node;
}

const rules: Rule<unknown>[] = [];

export function rule<Node>(name: string, body: (g: Grammar) => Node): Rule<Node> {
  const created = { name, body };
  rules.push(created);
  return created;
}

/**
 * A rule that picks one of several by the shape of the text ahead. No keyword is reserved, so the
 * first token seldom decides.
 */
export function ruleByShape<Shape extends string, Node>(
  name: string,
  shapeAt: (token: Token) => Shape,
  table: () => Readonly<Record<Shape, Rule<Node>>>,
): Rule<Node> {
  let shape: Shape;
  let owner: Grammar | undefined;
  let alternatives: IOrAlt<Node>[];
  return rule(name, (g) => {
    if (owner !== g) {
      owner = g;
      alternatives = Object.entries<Rule<Node>>(table()).map(([key, chosen]) => ({
        GATE: () => shape === key,
        ALT: () => g.read(chosen),
      }));
    }
    shape = shapeAt(g.next);
    return g.choose(1, alternatives);
  });
}

/** An exception's message is only the kind of token that was wanted; the catalogue words it. */
const wantedKind: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL!,
  buildNoViableAltMessage: () => 'Any',
  buildEarlyExitMessage: () => 'Any',
  buildNotAllInputParsedMessage: () => 'End',
};

const noInput = (): Cursor => new Cursor({ path: '', text: '' });

export class Grammar extends EmbeddedActionsParser {
  cursor = noInput();
  readonly #methods = new Map<Rule<unknown>, ParserMethod<[], unknown>>();
  /** Numbers each `take` and `read` of a rule while it is recorded. Parsing does not need that. */
  #occurrence = 0;
  /** The name of the rule that is being read. It goes astray after a fault. */
  #rule = '';

  /** Checking the grammar for ambiguities is slow, and left to a test. */
  constructor({ validate }: { validate: boolean }) {
    super(Object.values(tokenTypes), {
      maxLookahead: 1,
      skipValidations: !validate,
      errorMessageProvider: wantedKind,
    });
    for (const each of rules) {
      const method = this.RULE(each.name, () => {
        this.#occurrence = 0;
        return each.body(this);
      });
      this.#methods.set(each, method);
    }
    this.performSelfAnalysis();
  }

  run<Node>(start: Rule<Node>, cursor: Cursor): Node {
    this.cursor = cursor;
    try {
      return this.#methods.get(start)!.call(this) as Node;
    } finally {
      this.cursor = noInput();
      this.reset();
    }
  }

  protected override LA(distance: number): IToken {
    return distance === 0 ? this.cursor.previous : this.cursor.next;
  }

  protected override LA_FAST(distance: number): IToken {
    return this.LA(distance);
  }

  get next(): Token {
    return this.cursor.next;
  }

  take(kind: TokenKind): Token {
    this.consume(this.RECORDING_PHASE ? this.#occurrence++ : 0, tokenTypes[kind]);
    if (this.RECORDING_PHASE) return this.next;
    this.cursor.trail?.add(this.next, this.#rule);
    return this.cursor.advance();
  }

  /** Raises the mismatch that taking a token of this kind would, and takes nothing. */
  require(kind: TokenKind): void {
    if (!this.RECORDING_PHASE && this.next.kind !== kind) this.take(kind);
  }

  /** Takes a stretch of text as one token. */
  takeText(start: number, end: number): Token {
    if (!this.RECORDING_PHASE) this.cursor.treatAsCode(start, end);
    return this.take('Code');
  }

  read<Node>(wanted: Rule<Node>): Node {
    const method = this.#methods.get(wanted)!;
    const outer = this.#rule;
    this.#rule = wanted.name;
    const node = this.subrule(this.RECORDING_PHASE ? this.#occurrence++ : 0, method) as Node;
    this.#rule = outer;
    return node;
  }

  maybe<Node>(index: number, body: () => Node): Node | null {
    return this.option(index, body) ?? null;
  }

  maybeIf<Node>(index: number, gate: (next: Token) => boolean, body: () => Node): Node | null {
    return this.RECORDING_PHASE || gate(this.next) ? this.maybe(index, body) : null;
  }

  repeat<Node>(index: number, body: () => Node): Node[] {
    const nodes: Node[] = [];
    this.many(index, () => nodes.push(body()));
    return nodes;
  }

  repeatIf<Node>(index: number, gate: (next: Token) => boolean, body: () => Node): Node[] {
    const nodes: Node[] = [];
    if (!this.RECORDING_PHASE && !gate(this.next)) return nodes;
    this.many(index, { GATE: () => gate(this.next), DEF: () => nodes.push(body()) });
    return nodes;
  }

  /** One or more, with a separator between. */
  separated<Node>(index: number, separator: TokenKind, item: Rule<Node>): Node[] {
    const first = this.read(item);
    const rest = this.repeat(index, () => {
      this.take(separator);
      return this.read(item);
    });
    return [first, ...rest];
  }

  choose<Node>(index: number, alternatives: IOrAlt<Node>[]): Node {
    return this.or(index, alternatives) as Node;
  }

  /** Runs only on real input. */
  act<Result>(action: () => Result): Result {
    return this.ACTION(action);
  }
}
