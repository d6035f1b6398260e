// From a model's statements to the resolved model.

import { limitDeclarations, PastLimit } from '../checks/size.js';
import type { Report } from '../diagnostics/report.js';
import { closest } from '../english.js';
import type { Loaded } from '../load.js';
import type { Class, Model } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { expandTraits } from '../traits/expand.js';
import { meetRequirements } from '../traits/requirements.js';
import { resolveAssociation, resolveNarrowings, resolveParticipants } from './associations.js';
import { resolveAttribute } from './attributes.js';
import { separateCalls, separateFields, separateOverloads } from './clashes.js';
import { resolveClasses } from './classes.js';
import { bodyOf, ruleOf, type Context } from './context.js';
import { gather } from './gather.js';
import { resolveImports } from './imports.js';
import { matchesPattern, resolveInjections } from './injections.js';
import { mergeLanguages } from './languages.js';
import { resolveMachines } from './machines.js';
import { fillMissingMethods, resolveMethod } from './methods.js';
import { resolveOverloads } from './overloads.js';
import { StandIns } from './stand-ins.js';

function membersOf({ declarations }: Context, type: Class): syntax.Member[] {
  return declarations.classes.get(type.name)!.members;
}

function resolveMember(context: Context, member: syntax.Member, owner: Class): void {
  switch (member.kind) {
    case 'attribute':
      return resolveAttribute(context, member, owner);
    case 'association':
      return resolveAssociation(context, member, owner);
    case 'method':
      return resolveMethod(context, member, owner);
    case 'invariant': {
      const rule = ruleOf(context, member.condition, { owner, may: 'timeless' });
      return void owner.invariants.push({ ...rule, doc: member.doc, state: null });
    }
    case 'clause':
      return void owner[member.clause].push(
        ruleOf(context, member.condition, { owner, may: 'read' }),
      );
    case 'key': {
      const members = [...(owner.key?.members ?? []), ...member.members];
      if (members.length > 0) owner.key = { span: member, members, isUnique: false };
      return;
    }
    case 'active': {
      const body = bodyOf(context, member.bodies, 'statements', { owner, may: 'await' });
      const name = `${owner.name}.${member.name?.text ?? `active${owner.activities.length + 1}`}`;
      if (body) owner.activities.push({ name, span: member, doc: member.doc, body });
    }
  }
}

function resolveAllInjections(context: Context): void {
  const { model, declarations, report } = context;
  const names = [...model.classes.keys()];
  for (const name of declarations.injections.flatMap(({ classes }) => classes)) {
    if (model.incomplete || names.some((known) => matchesPattern(name.text, known))) continue;
    report.add('unknown-type', name, { name: name.text, similar: closest(name.text, names) });
  }
  for (const type of model.classes.values()) {
    const own = membersOf(context, type).filter((member) => member.kind === 'injection');
    const shared = declarations.injections.filter(
      ({ classes }) =>
        !type.isInterface && classes.some(({ text }) => matchesPattern(text, type.name)),
    );
    resolveInjections(context, type, [
      ...own.map((written) => ({ written, quiet: false })),
      ...shared.map(({ injection }) => ({ written: injection, quiet: true })),
    ]);
  }
}

export function resolve(loaded: Loaded, report: Report): Context {
  try {
    return resolveAll(loaded, report);
  } catch (thrown) {
    if (!(thrown instanceof PastLimit)) throw thrown;
    return resolveAll({ ...loaded, statements: [], incomplete: true }, report);
  }
}

function resolveAll(loaded: Loaded, report: Report): Context {
  const declarations = gather(loaded, report);
  const model: Model = {
    name: loaded.name,
    folder: loaded.folder,
    classes: new Map(),
    enums: [],
    externals: new Set(),
    imports: new Map(),
    snippets: [],
    incomplete: declarations.incomplete,
  };
  const context: Context = { model, declarations, report, standIns: new StandIns(declarations) };
  limitDeclarations(context);
  const requirements = expandTraits(context);
  resolveImports(context);
  resolveClasses(context);
  for (const type of model.classes.values()) {
    const members = mergeLanguages(membersOf(context, type));
    for (const member of members) resolveMember(context, member, type);
    resolveParticipants(
      context,
      type,
      members.filter((member) => member.kind === 'participant'),
    );
  }
  for (const association of declarations.associations)
    resolveAssociation(context, association, null);
  resolveNarrowings(context);
  const lenientTypes = report.isLenient ? [...model.classes.values()] : [];
  for (const type of lenientTypes) separateFields(context, type);
  for (const type of model.classes.values()) {
    resolveMachines(context, type);
    meetRequirements(context, type, requirements);
    if (report.isLenient) separateOverloads(context, type);
    resolveOverloads(type);
    fillMissingMethods(context, type);
  }
  for (const type of lenientTypes) separateCalls(context, type);
  resolveAllInjections(context);
  // What could not be read was forgiven, so nothing else reports what its absence breaks.
  if (report.isLenient && !report.hasErrors) {
    for (const part of [model, ...lenientTypes]) part.incomplete = false;
  }
  return context;
}
