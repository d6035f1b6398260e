// Collects what a model's statements declare. Repeated definitions of a class merge, as mixins.

import type { Report } from '../diagnostics/report.js';
import { classesOfFixml } from '../lenient/reading.js';
import { withMixsets, type Loaded } from '../load.js';
import type * as syntax from '../syntax/tree.js';
import { joinFormerNames } from './context.js';

/** A class, interface, trait or external, with the members of all its definitions in order. */
export interface Gathered {
  readonly name: syntax.Name;
  form: syntax.ClassDeclaration['form'];
  doc: string | null;
  was?: syntax.Name | null;
  readonly outer: string | null;
  typeParameters: readonly syntax.TypeParameter[];
  /** Without mixsets, at any depth, and without nested classes. */
  members: syntax.Member[];
}

export interface Declarations {
  readonly classes: Map<string, Gathered>;
  readonly enums: syntax.EnumDeclaration[];
  readonly associations: syntax.AssociationDeclaration[];
  /** Standalone machines, by name. Each may be defined in several parts. */
  readonly machines: Map<string, syntax.MachineDeclaration[]>;
  readonly imports: syntax.Import[];
  readonly injections: syntax.TopLevelInjection[];
  /** Plurals from a glossary, by lower-case singular. */
  readonly plurals: Map<string, string>;
  readonly mixsets: ReadonlySet<string>;
  incomplete: boolean;
}

/** A name without its namespace or outer class. */
export function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

function isClassLike(form: Gathered['form']): boolean {
  return form === 'class' || form === 'associationClass';
}

class Gatherer {
  readonly declarations: Declarations;
  readonly #report: Report;
  /** Where each inner class was first written as one. */
  readonly #inner = new Map<string, { readonly name: syntax.Name; readonly outer: Gathered }>();

  constructor(mixsets: ReadonlySet<string>, report: Report) {
    this.#report = report;
    this.declarations = {
      classes: new Map(),
      enums: [],
      associations: [],
      machines: new Map(),
      imports: [],
      injections: [],
      plurals: new Map(),
      mixsets,
      incomplete: false,
    };
  }

  statement(statement: syntax.Statement): void {
    const all = this.declarations;
    switch (statement.kind) {
      case 'class':
        return this.#class(statement, null);
      case 'enum':
        return void all.enums.push(statement);
      case 'associations':
        return void all.associations.push(...statement.associations);
      case 'machine': {
        const parts = all.machines.get(statement.name.text) ?? [];
        return void all.machines.set(statement.name.text, [...parts, this.#opened(statement)]);
      }
      case 'import':
        return void all.imports.push(statement);
      case 'topLevelInjection':
        return void all.injections.push(statement);
      case 'glossary':
        for (const { singular, plural } of statement.words) {
          all.plurals.set(singular.text.toLowerCase(), plural.text);
        }
        return;
      case 'unreadable':
        all.incomplete = true;
    }
  }

  #opened<Parent extends syntax.MachineDeclaration | syntax.StateDeclaration>(
    parent: Parent,
  ): Parent {
    const items = withMixsets(parent.items, this.declarations.mixsets);
    return {
      ...parent,
      items: items.map((item) => (item.kind === 'state' ? this.#opened(item) : item)),
    };
  }

  #entryFor(declaration: syntax.ClassDeclaration, around: Gathered | null): Gathered | null {
    const { name, form, doc, nesting, typeParameters } = declaration;
    const { classes } = this.declarations;
    if (around && nesting !== null) {
      const first = this.#inner.get(name.text) ?? { name, outer: around };
      this.#inner.set(name.text, first);
      if (first.outer !== around) {
        this.#report.add('duplicate-type', name, { name: name.text, first: first.name });
        return null;
      }
    }
    const known = classes.get(name.text);
    if (!known) {
      const outer = nesting === null ? null : (around?.name.text ?? null);
      const entry = { name, form, doc, outer, typeParameters, members: [] };
      classes.set(name.text, entry);
      return entry;
    }
    // `external` says only that the class is defined elsewhere, and this may be the place.
    const merges = known.form === form || (isClassLike(known.form) && isClassLike(form));
    if (!merges && known.form !== 'external' && form !== 'external') {
      this.#report.add('duplicate-type', name, { name: name.text, first: known.name });
      return null;
    }
    if (known.form === 'external' || form === 'associationClass') known.form = form;
    if (known.typeParameters.length === 0) known.typeParameters = typeParameters;
    known.doc ??= doc;
    return known;
  }

  #class(declaration: syntax.ClassDeclaration, around: Gathered | null): void {
    const entry = this.#entryFor(declaration, around);
    if (!entry) return;
    const { name, was, nesting } = declaration;
    entry.was = joinFormerNames(this.#report, entry.was, was);
    if (was && !isClassLike(declaration.form)) {
      this.#report.add('was-not-stored', was, { name: name.text });
    }
    if (around && nesting === null) {
      entry.members.push({
        ...name,
        kind: 'isA',
        name: { ...name, text: around.name.text },
        adjustments: [],
      });
    }
    for (const member of withMixsets(declaration.members, this.declarations.mixsets)) {
      if (member.kind === 'class') this.#class(member, entry);
      else if (member.kind === 'participant' && declaration.form !== 'associationClass') {
        this.#report.add('stray-participant', member, { name: name.text });
        entry.members.push({ ...name, kind: 'unreadable' });
      } else entry.members.push(member.kind === 'machine' ? this.#opened(member) : member);
    }
  }
}

/** An association class names its participants, or extends one that does. */
function requireParticipants({ classes, incomplete }: Declarations, report: Report): void {
  const mayGiveThem = (member: syntax.Member): boolean =>
    member.kind === 'isA'
      ? classes.get(lastPart(member.name.text))?.form === 'associationClass'
      : member.kind === 'participant' || member.kind === 'unreadable';
  for (const { name, form, members } of incomplete ? [] : classes.values()) {
    if (form !== 'associationClass' || members.some(mayGiveThem)) continue;
    report.add('lone-participant', name, { name: name.text });
  }
}

export function gather({ statements, mixsets, incomplete }: Loaded, report: Report): Declarations {
  const gatherer = new Gatherer(mixsets, report);
  for (const statement of statements) gatherer.statement(statement);
  for (const tag of report.isLenient ? statements.flatMap(classesOfFixml) : [])
    gatherer.statement(tag);
  gatherer.declarations.incomplete ||= incomplete;
  requireParticipants(gatherer.declarations, report);
  return gatherer.declarations;
}
