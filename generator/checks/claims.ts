// Checks model constraints, `[model: …]`: claims about attributes, inheritance and associations.

import { NEVER_LENIENT } from '../diagnostics/report.js';
import { closest } from '../english.js';
import { allMembers, isA } from '../hierarchy.js';
import type { Class, Member, Type } from '../model.js';
import type { Context } from '../resolve/context.js';
import { lastPart } from '../resolve/gather.js';
import { BUILT_INS, nameOfType } from '../resolve/types.js';
import { textOf } from '../source.js';
import type * as syntax from '../syntax/tree.js';

type AssociationClaim = Extract<syntax.SingleClaim, { about: 'association' }>;
type Arrow = syntax.AssociationDeclaration['arrow'];
type Bounds = Pick<syntax.MultiplicitySyntax, 'min' | 'max'>;

/** An association, read from one of its sides. */
interface Link {
  readonly from: Class | undefined;
  readonly left: Bounds;
  readonly arrow: Arrow;
  readonly right: Bounds;
  readonly to: Class | undefined;
}

const MIRRORED: Record<Arrow, Arrow> = {
  '--': '--',
  '->': '<-',
  '<-': '->',
  '<@>-': '-<@>',
  '-<@>': '<@>-',
  self: 'self',
};

function classNamed({ model }: Context, name: syntax.Name | null): Class | undefined {
  return model.classes.get(lastPart(name?.text ?? ''));
}

/** From the syntax, since the model keeps nothing of the near end of a one-way association. */
function linksOf(context: Context): Link[] {
  const { model, declarations } = context;
  const linkOf = (written: syntax.Member, inside?: Class): Link[] => {
    if (written.kind === 'participant') {
      const { multiplicity, type } = written.participant;
      const to = classNamed(context, type);
      return [{ from: inside, left: multiplicity, arrow: '--', right: { min: 1, max: 1 }, to }];
    }
    if (written.kind !== 'association') return [];
    const { left, arrow, right } = written;
    const [from, to] = [left, right].map(({ type }) => (type ? classNamed(context, type) : inside));
    return [{ from, left: left.multiplicity, arrow, right: right.multiplicity, to }];
  };
  return [
    ...declarations.associations.flatMap((written) => linkOf(written)),
    ...[...model.classes.values()].flatMap((type) =>
      declarations.classes.get(type.name)!.members.flatMap((member) => linkOf(member, type)),
    ),
  ].flatMap((link) => [
    link,
    {
      from: link.to,
      left: link.right,
      arrow: MIRRORED[link.arrow],
      right: link.left,
      to: link.from,
    },
  ]);
}

function isWithin(bounds: Bounds, claimed: Bounds | null): boolean {
  if (!claimed) return true;
  return bounds.min >= claimed.min && (bounds.max ?? Infinity) <= (claimed.max ?? Infinity);
}

function bearsOut(link: Link, claim: AssociationClaim): boolean {
  const isTwoWay = link.arrow !== '->' && link.arrow !== '<-';
  const asksDirection = claim.arrow === '->' || claim.arrow === '<-';
  const arrowFits =
    claim.arrow === '--' || claim.arrow === link.arrow || (asksDirection && isTwoWay);
  return arrowFits && isWithin(link.left, claim.left) && isWithin(link.right, claim.right);
}

function attributesOf(type: Class): Member[] {
  return allMembers(type).filter((member) =>
    member.kind === 'end'
      ? member.isAttribute
      : ['attribute', 'derived', 'constant'].includes(member.kind),
  );
}

/** A list of a type, or an optional one, counts as that type. */
function itemTypeOf(member: Member): string | null {
  if (member.kind === 'end') return member.target.name;
  let type: Type | null = 'type' in member ? member.type : null;
  while (type && 'of' in type) type = type.of;
  return type && nameOfType(type);
}

function holds(context: Context, owner: Class, claim: syntax.ModelClaim): boolean {
  if (claim.about === 'alternatives') {
    return claim.alternatives.some((all) => all.every((one) => holds(context, owner, one)));
  }
  const subject = claim.subject ? classNamed(context, claim.subject) : owner;
  const target = classNamed(context, claim.target);
  const name = claim.target.text;
  if (!subject) return false;
  // What could not be read may be just what is claimed.
  if (subject.incomplete || target?.incomplete) return true;
  switch (claim.about) {
    case 'attributeNamed':
      return attributesOf(subject).some((member) => member.name === name);
    case 'attributeOfType':
      return attributesOf(subject)
        .map(itemTypeOf)
        .includes(target ? name : (BUILT_INS.get(name) ?? name));
    case 'subclassOf':
      return target !== undefined && isA(subject, target);
    case 'superclassOf':
      return target !== undefined && isA(target, subject);
    case 'association':
      return linksOf(context).some(
        ({ from, to, ...rest }) =>
          from &&
          to &&
          target &&
          isA(subject, from) &&
          isA(to, target) &&
          bearsOut({ from, to, ...rest }, claim),
      );
  }
}

function explain(context: Context, owner: Class, claim: syntax.ModelClaim): void {
  const { model, report } = context;
  if (claim.about === 'alternatives') return report.add('false-alternatives', claim, {});
  const { about, subject, target } = claim;
  const type = subject ? classNamed(context, subject) : owner;
  const isAboutAttribute = about === 'attributeNamed' || about === 'attributeOfType';
  const unknown = type ? !isAboutAttribute && !classNamed(context, target) && target : subject;
  if (unknown) {
    const isTrait = context.declarations.classes.get(unknown.text)?.form === 'trait';
    const similar = closest(unknown.text, model.classes.keys());
    return report.add(
      isTrait ? 'trait-as-type' : 'unknown-type',
      unknown,
      {
        name: unknown.text,
        similar,
      },
      NEVER_LENIENT,
    );
  }
  const candidates = attributesOf(type!).map((member) =>
    about === 'attributeNamed' ? member.name : (itemTypeOf(member) ?? ''),
  );
  report.add('false-claim', claim, {
    about,
    subject: type!.name,
    target: target.text,
    written: textOf(claim),
    similar: isAboutAttribute ? closest(target.text, candidates) : null,
  });
}

export function checkClaims(context: Context): void {
  const { model, declarations } = context;
  for (const type of model.incomplete ? [] : model.classes.values()) {
    const { members } = declarations.classes.get(type.name)!;
    const claims = members.flatMap((one) => (one.kind === 'modelConstraint' ? one.claims : []));
    for (const claim of claims) if (!holds(context, type, claim)) explain(context, type, claim);
  }
}
