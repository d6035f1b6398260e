// Decides what runs in the place of each piece of a model written for Java: the code as it is, its
// translation, or a throw.

import { ts } from 'ts-morph';
import { checkSnippet } from '../checks/code.js';
import { meaningOf } from '../code/meaning.js';
import { giveStandIn, parseSnippet } from '../code/parse.js';
import { Report } from '../diagnostics/report.js';
import { place as placeOf } from '../diagnostics/wording.js';
import { quote } from '../emit/identifiers.js';
import { ownMembers } from '../hierarchy.js';
import type { Model, Snippet } from '../model.js';
import { isTaggedOurs, type Context } from '../resolve/context.js';
import { typesOfLiteral } from '../resolve/literals.js';
import type { Span } from '../source.js';
import { edited } from '../syntax/rewrite.js';
import { fromJava } from './java/statements.js';
import { MeansOtherwise, NotSimple, wordsOf } from './java/words.js';
import { placesIn, type Place } from './places.js';
import { isOurOwn } from './reading.js';

const ONLY_TYPESCRIPT =
  /^(const|let|function|typeof|undefined|[=!]==|=>|\?[.?]|`|\$\w+|'[^\\].+')$/;
/** Both languages have these, and mean different things by them. */
const AMBIGUOUS =
  /^([/%+]=?|[-*]=|<<|>>>?|Date|substring|split|replace|replaceAll|toString|charAt|\[)$/;

function isOnlyTypeScript(word: string, index: number, words: readonly string[]): boolean {
  const opensList = word === '[' && /^(return|[=(,]|)$/.test(words[index - 1] ?? '');
  return opensList || ONLY_TYPESCRIPT.test(word);
}

function isTypeScript({ code, standIn }: Snippet): boolean {
  return standIn !== undefined || isTaggedOurs(code) || isOurOwn(code.source);
}

/** Whether code that is no simple Java can be taken as TypeScript, with no doubt of its meaning. */
function isUnambiguous(words: readonly string[], { classes }: Model): boolean {
  // Java would go past an injected accessor, and would change just one end of an association.
  const guarded = [...classes.values()].flatMap(({ injections }) =>
    injections.flatMap(({ operation: { on, member } }) =>
      on === 'get' || on === 'set' ? [member] : [],
    ),
  );
  const isTwoWay = (name: string): boolean =>
    [...classes.values()].some((type) =>
      ownMembers(type, 'end').some((end) => end.name === name && end.opposite),
    );
  return !words.some(
    (word, index) =>
      AMBIGUOUS.test(word) ||
      guarded.includes(word) ||
      (words[index + 1] === '=' && isTwoWay(word)),
  );
}

export class Bodies {
  /** Those that run for now, and will throw instead if their types are wrong. */
  readonly running = new Map<Snippet, Place>();
  readonly throwing = new Map<Snippet, Place>();
  readonly #context: Context;
  /** Why each was not translated, which says more than a type error would. */
  readonly #reasons = new Map<Snippet, string>();

  constructor(context: Context) {
    this.#context = context;
    for (const [snippet, place] of placesIn(context.model)) {
      const isLiteral = snippet.form === 'expression' && typesOfLiteral(snippet.code) !== null;
      if (isTypeScript(snippet) || isLiteral) continue;
      if (this.#namesNoAttribute(snippet) || this.#derivesArray(snippet)) continue;
      this.running.set(snippet, place);
      const fault = this.#translate(snippet, place) ?? this.#check(snippet);
      if (fault !== null) this.giveUp(snippet, fault);
    }
  }

  /** The running code that a fault at this place of the model is in. */
  at({ source, start }: Span): Snippet[] {
    const holds = (span: Span | undefined): boolean =>
      span?.source.path === source.path && span.start <= start && start <= span.end;
    const all = [...this.running];
    const within = all.filter(([{ code }]) => holds(code));
    const found = within.length > 0 ? within : all.filter(([, { member }]) => holds(member?.span));
    return found.map(([snippet]) => snippet);
  }

  giveUp(snippet: Snippet, fault: string): void {
    const place = this.running.get(snippet);
    if (!place) return;
    this.running.delete(snippet);
    this.throwing.set(snippet, place);
    const { code, form } = snippet;
    const { what, member } = place;
    const span = member?.kind === 'method' && member.body === snippet ? member.span : code;
    const message = `${what.replaceAll('`', '')} (${placeOf(span)}) is not written in TypeScript`;
    const call = `$java.unwritten(${quote(message)})`;
    const isBlock = form === 'statements';
    const parts = [isBlock ? `return ${call};` : call];
    giveStandIn(snippet, {
      code: edited(code, [{ start: 0, end: code.text.length, parts }]),
      form: isBlock ? 'statements' : 'expression',
    });
    this.#context.report.add('java-body', span, {
      what,
      reason: this.#reasons.get(snippet) ?? fault,
    });
  }

  /** Umple too refuses an invariant on an attribute that the class lacks, so that stays an error. */
  #namesNoAttribute(snippet: Snippet): boolean {
    const { model } = this.#context;
    if (!snippet.owner.invariants.some(({ test }) => test === snippet)) return false;
    return [...parseSnippet(snippet).free].some(
      (node) =>
        !ts.isCallExpression(node.parent) &&
        !ts.isPropertyAccessExpression(node.parent) &&
        meaningOf(node, snippet, model).kind === 'unknown',
    );
  }

  /** Umple refuses `T[] x = { … }`, so its code was never Java. */
  #derivesArray({ owner, code }: Snippet): boolean {
    return this.#context.declarations.classes
      .get(owner.name)!
      .members.some(
        (member) =>
          member.kind === 'attribute' &&
          member.derivation.some((body) => body.code === code) &&
          member.type?.dimensions,
      );
  }

  /** Gives what is wrong, if the code must not run. */
  #translate(snippet: Snippet, place: Place): string | null {
    const words = wordsOf(snippet.code.text).map(({ text }) => text);
    if (words.some(isOnlyTypeScript) && !parseSnippet(snippet).fault) return null;
    try {
      const standIn = fromJava(this.#context.model, snippet, place);
      if (standIn) giveStandIn(snippet, standIn);
      return null;
    } catch (error) {
      if (error instanceof RangeError) return 'It is nested too deeply.';
      if (!(error instanceof NotSimple)) throw error;
      this.#reasons.set(snippet, error.message);
      return error instanceof MeansOtherwise || !isUnambiguous(words, this.#context.model)
        ? error.message
        : null;
    }
  }

  #check(snippet: Snippet): string | null {
    const report = new Report();
    checkSnippet({ ...this.#context, report }, snippet);
    return report.diagnostics.find(({ severity }) => severity === 'error')?.message ?? null;
  }
}
