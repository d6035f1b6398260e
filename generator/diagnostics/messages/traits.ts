// What can be wrong with traits and their use, and with claims about the composed model.

import type { Span } from '../../source.js';
import type { SingleClaim } from '../../syntax/tree.js';
import { error, warning } from '../message.js';
import { didYouMean, place, type Misspelt } from '../wording.js';

interface Named {
  readonly name: string;
}
interface Pair {
  readonly first: string;
  readonly second: string;
}
type Owned<Details> = Details & { readonly owner: string };
type Required = Owned<{ trait: string; method: string; at: Span }>;

const MISPLACED_AS = {
  removed: ['What is removed cannot also be renamed.', 'Leave out the `-`, or the `as`.'],
  visibility: ['Only a method has a visibility.', 'Give just the new name after `as`.'],
  dotted: ['Only a whole machine can be put within a state.', 'Give a name without dots.'],
  transition: [
    'A transition has no name to change.',
    'Rename its event, in a whole machine: `status.open() as unlock`.',
  ],
} as const;

interface FalseClaim extends Pick<Misspelt, 'similar'> {
  readonly about: SingleClaim['about'];
  readonly subject: string;
  readonly target: string;
  readonly written: string;
}

function truthAbout({ about, subject, target, written }: FalseClaim): string {
  return {
    attributeNamed: `\`${subject}\` has no attribute called \`${target}\``,
    attributeOfType: `\`${subject}\` has no attribute of type \`${target}\``,
    subclassOf: `\`${subject}\` does not extend \`${target}\``,
    superclassOf: `\`${target}\` does not extend \`${subject}\``,
    association: `\`${subject}\` has no association that fits \`${written}\``,
  }[about];
}

const MEND_CLAIM =
  'Add what is missing, `use` the file or mixset that has it, or change the claim.';

export const traitMessages = {
  'trait-cycle': error<{ names: readonly string[] }>(
    ({ names: [first, ...others] }) =>
      `The trait \`${first}\` uses itself${others.map((name, index) => `${index === 0 ? ', through' : ' and'} \`${name}\``).join('')}.`,
    'Remove one `isA` from the circle.',
  ),
  'traits-too-deep': error<{ limit: number }>(
    ({ limit }) => `Traits use one another more than ${limit} deep here, which is past the limit.`,
    'Let the class use some of them directly.',
  ),
  'trait-extends-class': error<{ child: string; parent: string }>(
    ({ child, parent }) => `The trait \`${child}\` cannot extend the class \`${parent}\`.`,
    ({ parent }) => `Put \`isA ${parent};\` in the classes that use the trait.`,
  ),
  'trait-in-interface': error<Named>(
    ({ name }) => `An interface cannot use the trait \`${name}\`.`,
    'Use the trait in the classes that implement the interface.',
  ),
  'unbound-parameter': error<{ trait: string; names: readonly string[] }>(
    ({ trait, names }) =>
      `\`${trait}\` needs a type for ${names.map((name) => `\`${name}\``).join(' and ')}.`,
    ({ trait, names }) =>
      `Say which: \`isA ${trait}<${names.map((name) => `${name} = …`).join(', ')}>;\`.`,
  ),
  'two-class-bounds': error<Pair>(
    ({ first, second }) => `A type parameter cannot extend both \`${first}\` and \`${second}\`.`,
    'Name one class, and any number of interfaces.',
  ),
  'unmet-bound': error<Named & { parameter: string; bound: string }>(
    ({ name, parameter, bound }) =>
      `\`${name}\` cannot stand for \`${parameter}\`, since it is no \`${bound}\`.`,
    ({ bound }) => `Choose a class that has \`isA ${bound};\`.`,
  ),
  'not-in-trait': error<Misspelt & { trait: string; what: string }>(
    ({ trait, what, name }) => `The trait \`${trait}\` has no ${what} \`${name}\`.`,
    didYouMean('Name something that the trait has, or leave this out.'),
  ),
  'adjusted-twice': error<Named>(
    ({ name }) => `This \`isA\` has already said what becomes of \`${name}\`.`,
    'Keep one of the two.',
  ),
  'adjusted-requirement': error<Named>(
    ({ name }) => `The trait requires \`${name}\`, and does not provide it.`,
    'Only a method with a body can be removed, kept or renamed. Write this one in the class.',
  ),
  'misplaced-as': error<{ fault: keyof typeof MISPLACED_AS }>(
    ({ fault }) => MISPLACED_AS[fault][0],
    ({ fault }) => MISPLACED_AS[fault][1],
  ),
  'renamed-to-taken': error<Named & { first: Span }>(
    ({ name, first }) => `The trait already has \`${name}\`, at ${place(first)}.`,
    'Choose another name, or rename or remove that one too.',
  ),
  'removed-initial-state': error<Named>(
    ({ name }) => `\`${name}\` is an initial state, so it cannot be removed.`,
    'Rename it, or remove the whole machine or region.',
  ),
  'unknown-host-state': error<Owned<Misspelt>>(
    ({ owner, name }) => `\`${owner}\` has no state \`${name}\` to put this machine in.`,
    didYouMean("Write the machine's name, then each state down to the one that you mean."),
  ),
  'conflicting-methods': error<Owned<Pair & { method: string }>>(
    ({ owner, method, first, second }) =>
      `\`${owner}\` gets \`${method}\` from both \`${first}\` and \`${second}\`.`,
    ({ owner, method, second }) =>
      `Write it in \`${owner}\`, or leave one out: \`isA ${second}<-${method}>;\`.`,
  ),
  'conflicting-attributes': error<Owned<Named & Pair>>(
    ({ owner, name, first, second }) =>
      `The traits of \`${owner}\` make \`${name}\` both \`${first}\` and \`${second}\`.`,
    'Give both the same type, or rename one of the attributes.',
  ),
  'repeated-attribute': warning<Owned<Named & { trait: string; first: Span }>>(
    ({ owner, name, trait, first }) =>
      `\`${owner}\` already has \`${name}\`, from ${place(first)}, so that of \`${trait}\` is left out.`,
    'Remove or rename one of the two.',
  ),
  'conflicting-behaviours': error<Owned<{ state: string; what: string; first: Span }>>(
    ({ owner, state, what, first }) =>
      `Two traits of \`${owner}\` give \`${state}\` its \`${what}\`: here, and at ${place(first)}.`,
    ({ owner }) =>
      `Write it in \`${owner}\` without \`superCall\`, or remove or rename what one trait brings.`,
  ),
  'undecided-transitions': error<{ state: string; guarded: Span }>(
    ({ state, guarded }) =>
      `This transition of \`${state}\` has no guard, so it competes with a trait's at ${place(guarded)}.`,
    'Give it a guard too, or remove one of the two.',
  ),
  'different-initial-states': warning<Owned<Pair & { state: string }>>(
    ({ owner, state, first, second }) =>
      `In \`${owner}\`, one \`${state}\` starts in \`${first}\` and another in \`${second}\`, so they run side by side.`,
    ({ second }) =>
      `To make one of them, start both with the same state, if only \`${second} {}\`. To add to one state, write \`machine.State { … }\`.`,
  ),
  'idle-super-call': warning(
    'No trait has an action here, so `superCall` does nothing.',
    'Use the same state, event and guard as the trait does, or remove it.',
  ),
  'unmet-requirement': error<Required & Pick<Misspelt, 'similar'>>(
    ({ owner, trait, method, at }) =>
      `\`${owner}\` lacks \`${method}\`, which \`${trait}\` requires at ${place(at)}.`,
    ({ similar }) =>
      `Write the method, or make the class \`abstract\`.${similar === null ? '' : ` Did you mean \`${similar}\` to be it?`}`,
  ),
  'different-requirement': error<Required & { found: string }>(
    ({ owner, trait, method, at, found }) =>
      `\`${trait}\` requires \`${method}\` at ${place(at)}, but \`${owner}\` has \`${found}\`.`,
    'Give both the same types.',
  ),
  'unmet-interface': error<Owned<Named & { trait: string }>>(
    ({ owner, trait, name }) =>
      `\`${trait}\` requires the interface \`${name}\`, which \`${owner}\` does not implement.`,
    ({ name }) => `Add \`isA ${name};\` to the class.`,
  ),
  'stray-participant': error<Named>(
    ({ name }) => `This association has only one end, and \`${name}\` is no association class.`,
    'Give it an arrow and both ends: `1 -- * Student;`. Or declare an `associationClass`.',
  ),
  'false-claim': error<FalseClaim>(
    (claim) => `This model constraint does not hold: ${truthAbout(claim)}.`,
    didYouMean(MEND_CLAIM),
  ),
  'false-alternatives': error("None of this model constraint's alternatives holds.", MEND_CLAIM),
};
