// A snippet on its way to TypeScript: the edits to its text so far, and what they have made it use.

import { ts } from 'ts-morph';
import { parseSnippet, type ParsedSnippet } from '../../code/parse.js';
import { hasOwnThis } from '../../code/scope.js';
import type { Snippet } from '../../model.js';
import { access, quote, withoutMarks } from '../identifiers.js';
import type { Module } from '../module.js';

/** How the surrounding generated code names things. */
export interface Surroundings {
  /** The entity: `this` in its class, and elsewhere a parameter. */
  readonly self: string;
  /** An expression for `$sender` that is better typed than the world's. */
  readonly sender?: (self: string, isNeeded: boolean) => string;
  /** What stands for `around_proceed`. */
  readonly proceed?: string;
  /** Code to paste around labelled statements. */
  readonly atLabel?: (label: string, when: 'before' | 'after') => string[];
}

/** Names the entity within a `function` of the code's own, where `this` is something else. */
export const SELF_ALIAS = '$self';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export class Draft {
  readonly edits: Edit[] = [];
  readonly uses = new Set<string>();
  usesSelf = false;
  needsAlias = false;
  readonly module: Module;
  readonly snippet: Snippet;
  readonly parsed: ParsedSnippet;
  readonly surroundings: Surroundings;

  constructor(module: Module, snippet: Snippet, surroundings: Surroundings) {
    this.module = module;
    this.snippet = snippet;
    this.parsed = parseSnippet(snippet);
    this.surroundings = surroundings;
  }

  mark(node: ts.Node): string {
    return this.module.mark(this.parsed.spanOf(node.getStart(), node.end));
  }

  insert(position: number, text: string): void {
    this.edits.push({ start: position, end: position, text });
  }

  /** Where several nodes end together, the innermost, which is visited last, is closed first. */
  close(position: number, text: string): void {
    this.edits.unshift({ start: position, end: position, text });
  }

  replace(node: ts.Node, text: string): void {
    this.edits.push({ start: node.getStart(), end: node.end, text: this.mark(node) + text });
  }

  self(node: ts.Node): string {
    const { self } = this.surroundings;
    this.usesSelf = true;
    if (self !== 'this' || !hasOwnThis(node, this.parsed.root)) return self;
    this.needsAlias = true;
    return SELF_ALIAS;
  }

  /** Outside its class, the compiler lets a hidden member be reached only by its quoted name. */
  access(name: string, hidden: boolean): string {
    return hidden && this.surroundings.self !== 'this' ? `[${quote(name)}]` : access(name);
  }

  /** A stretch of the parsed text, with the edits made. */
  textBetween(start: number, end: number): string {
    const { text } = this.parsed.file;
    let result = '';
    let done = start;
    // Insertions go before a replacement at the same place. An edit within a replacement is dropped.
    const isReplacement = (edit: Edit): number => Number(edit.end > edit.start);
    for (const edit of this.edits.toSorted(
      (a, b) => a.start - b.start || isReplacement(a) - isReplacement(b),
    )) {
      if (edit.start < done) continue;
      result += withoutMarks(text.slice(done, edit.start)) + edit.text;
      done = edit.end;
    }
    return result + withoutMarks(text.slice(done, end));
  }
}
