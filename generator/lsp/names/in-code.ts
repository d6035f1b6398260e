// The names in a model's guards, actions, bodies and reasons, and what each stands for.

import { ts } from 'ts-morph';
import { meaningOf } from '../../code/meaning.js';
import { parseSnippet } from '../../code/parse.js';
import { stateTestAt, type StateTest } from '../../code/state-tests.js';
import { equalityAt, membersOfModel } from '../../code/values.js';
import { allMembers, findMember } from '../../hierarchy.js';
import type { Class, Member, Snippet, State } from '../../model.js';
import { statesNamed } from '../../resolve/targets.js';
import { textOf, type Span } from '../../source.js';
import { spanWithin } from '../../syntax/rewrite.js';
import type { Parameter } from '../../syntax/tree.js';
import { wordsOf } from '../../traits/words.js';
import type { Reading } from '../reading.js';
import { itemsAround, type Item } from '../tree.js';
import {
  membersNamed,
  rootOf,
  statesUpFrom,
  typesNamed,
  valuesNamed,
  type Mention,
  type Subject,
} from './subjects.js';

function parametersOf(item: Item): readonly Parameter[] {
  if (item.kind === 'method' || item.kind === 'refuse') return item.parameters ?? [];
  return item.kind === 'transition' && item.trigger.kind === 'event' ? item.trigger.parameters : [];
}

/** `a.b.c`, for any of its names. */
function chainOf(node: ts.Node): ts.Node {
  return ts.isPropertyAccessExpression(node.parent) ? chainOf(node.parent) : node;
}

function statesIn(members: readonly (Member | undefined)[], path: string): State[] {
  return members.flatMap((one) => rootOf(one) ?? []).flatMap((root) => statesNamed(root, path));
}

class CodeNames {
  readonly #reading: Reading;
  readonly #snippet: Snippet;

  constructor(reading: Reading, snippet: Snippet) {
    this.#reading = reading;
    this.#snippet = snippet;
  }

  get mentions(): Mention[] {
    const { code, form, standIn } = this.#snippet;
    const { fault, nodes, free, nameOf } = parseSnippet(this.#snippet);
    if (fault || standIn) {
      // Without a tree, only the words that follow no dot can be told.
      return wordsOf(code, { isReason: form === 'reason', locals: [] })
        .filter(({ qualifier }) => qualifier === null || qualifier === 'this')
        .map(({ text, start }) => {
          const span = spanWithin(code, start, start + text.length);
          return { span, text, role: 'use', subjects: () => this.#word(text) };
        });
    }
    return nodes.filter(ts.isIdentifier).flatMap((node) => {
      const [text, span] = [nameOf(node), this.#spanOf(node)];
      const named = { span, text, subjects: () => this.#property(node, text) };
      const isShorthand =
        ts.isShorthandPropertyAssignment(node.parent) ||
        (ts.isBindingElement(node.parent) && !node.parent.propertyName);
      const asKey: Mention[] = isShorthand ? [{ ...named, role: 'shorthand' }] : [];
      if (!free.has(node)) return isShorthand ? asKey : [{ ...named, role: 'use' }];
      return [{ span, text, role: 'use', subjects: () => this.#bare(node, text) }, ...asKey];
    });
  }

  #spanOf(node: ts.Node): Span {
    return parseSnippet(this.#snippet).spanOf(node.getStart(), node.end);
  }

  #word(name: string): Subject[] {
    const { owner, locals } = this.#snippet;
    if (locals.includes(name)) return this.#parameter(name);
    const candidates = [
      membersNamed([owner], name),
      typesNamed(this.#reading, name, owner),
      this.#reading.model.enums.flatMap((one) => valuesNamed(one, name)),
      statesUpFrom(statesIn(allMembers(owner), name), name),
    ];
    return candidates.find((found) => found.length > 0) ?? [];
  }

  #parameter(name: string): Subject[] {
    const { source, start } = this.#snippet.code;
    const written = ({ source, start }: Span): Parameter[] =>
      itemsAround(this.#reading.statementsOf(source), start).flatMap(parametersOf);
    // A transition that lists no parameters has those of its event's first mention.
    const item = itemsAround(this.#reading.statementsOf(source), start).at(-1);
    const trigger = item?.kind === 'transition' && item.trigger.kind === 'event' && item.trigger;
    const eventName = item?.kind === 'refuse' ? item.event : trigger && trigger.name;
    const event = eventName ? findMember(this.#snippet.owner, eventName.text) : undefined;
    const first = event?.kind === 'event' ? event.parameters.slice(0, 1) : [];
    const of = [this.#snippet.code, ...first.map(({ span }) => span)]
      .flatMap(written)
      .find((parameter) => parameter.name.text === name);
    return of ? [{ kind: 'parameter', of }] : [];
  }

  #bare(node: ts.Identifier, name: string): Subject[] {
    const { owner } = this.#snippet;
    const meaning = meaningOf(node, this.#snippet, this.#reading.model);
    switch (meaning.kind) {
      case 'local':
        return this.#parameter(name);
      case 'member':
        return membersNamed([owner], name);
      case 'static':
        return membersNamed([meaning.owner], name);
      case 'class':
        return [{ kind: 'type', of: this.#reading.declarations.classes.get(name)! }];
      case 'enum':
        return typesNamed(this.#reading, name, owner);
      case 'enumValue':
        return valuesNamed(meaning.target, name);
      case 'tested':
      case 'stateName':
        return this.#state(node, name);
      default:
        return [];
    }
  }

  #testAround(node: ts.Node): StateTest | null {
    return stateTestAt(chainOf(node).parent, this.#snippet, this.#reading.model);
  }

  #state(node: ts.Identifier, name: string): Subject[] {
    const { owner } = this.#snippet;
    const test = this.#testAround(node);
    if (test) {
      const machines = this.#testedClasses(test).map((type) => findMember(type, test.machine));
      return statesUpFrom(statesIn(machines, test.state), name);
    }
    const equality = equalityAt(chainOf(node).parent);
    const compared = [equality?.left, equality?.right].flatMap((side) =>
      side && side !== chainOf(node) && ts.isPropertyAccessExpression(side)
        ? this.#property(side.name, side.name.text)
        : [],
    );
    const members = compared.flatMap(({ kind, of }) => (kind === 'member' ? of : []));
    return statesUpFrom(statesIn(members.length > 0 ? members : allMembers(owner), name), name);
  }

  /** The class of the `door` in `door.status == Open`, which is generated as `door.$isIn(…)`. */
  #testedClasses({ access, machine }: StateTest): Class[] {
    if (!access) return [this.#snippet.owner];
    const { model, types } = this.#reading;
    const machines = membersOfModel(model).filter(({ name }) => name === machine);
    if (machines.length === 1) return [machines[0]!.owner];
    return types.nodesAt(this.#spanOf(access)).flatMap((first) => {
      const test = ts.findAncestor(
        first,
        (one): one is ts.PropertyAccessExpression =>
          ts.isPropertyAccessExpression(one) && one.name.text === '$isIn',
      );
      const type = test && types.checker.getTypeAtLocation(test.expression).getNonNullableType();
      return types.classesDeclaring(type?.getProperty(machine));
    });
  }

  /** A name after a dot, or a key. */
  #property(node: ts.MemberName, name: string): Subject[] {
    const { model, types } = this.#reading;
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent) && ts.isIdentifier(node)) {
      const test = this.#testAround(node);
      if (test?.tested === chainOf(node)) return this.#state(node, name);
      if (test?.access === parent) return membersNamed(this.#testedClasses(test), name);
      const { expression } = parent;
      if (expression.kind === ts.SyntaxKind.ThisKeyword) {
        return membersNamed([this.#snippet.owner], name);
      }
      const [first] = parseSnippet(this.#snippet).nodes.filter(
        (one) => ts.isIdentifier(one) && one.getStart() === parent.getStart(),
      );
      const isFree = first && parseSnippet(this.#snippet).free.has(first as ts.Identifier);
      const meaning = isFree ? meaningOf(first as ts.Identifier, this.#snippet, model) : undefined;
      if (meaning?.kind === 'stateName') return this.#state(node, name);
      if (meaning?.kind === 'enum') {
        const { target } = meaning;
        if (meaning.node === parent) return [{ kind: 'enum', of: target }];
        if (meaning.node === expression) return valuesNamed(target, name);
      }
    } else if (!ts.isObjectLiteralElementLike(parent) && !ts.isBindingElement(parent)) return [];

    const copies = types.nodesAt(this.#spanOf(node));
    // A hidden member of the code's own class is generated as `other['name']`, which has no mark.
    if (copies.length === 0) return membersNamed([this.#snippet.owner], name);
    const classes = copies.flatMap((copy) => types.classesDeclaring(types.symbolOf(copy)));
    return membersNamed(classes, name);
  }
}

export function mentionsInCode(reading: Reading): Mention[] {
  return reading.model.snippets
    .flatMap((snippet) => new CodeNames(reading, snippet).mentions)
    .filter(({ span, text }) => textOf(span) === text);
}
