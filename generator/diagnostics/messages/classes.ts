// What can be wrong with classes, their members and their associations.

import type { Span } from '../../source.js';
import { error, warning } from '../message.js';
import { didYouMean, place, type Misspelt } from '../wording.js';

interface Named {
  readonly name: string;
}
interface Repeated extends Named {
  readonly first: Span;
}
interface Extension {
  readonly child: string;
  readonly parent: string;
}
type Owned<Details> = Details & { readonly owner: string };

export const classMessages = {
  'duplicate-type': error<Repeated>(
    ({ name, first }) => `The name \`${name}\` is already taken, at ${place(first)}.`,
    'Give one of the two another name.',
  ),
  'unknown-type': error<Misspelt>(
    ({ name }) => `There is no class or type called \`${name}\`.`,
    didYouMean('Declare it as a class or an enum, or `use` the file that does.'),
  ),
  'trait-as-type': error<Named>(
    ({ name }) => `\`${name}\` is a trait, and a trait is no type.`,
    'Declare an interface, let the trait be one with `isA`, and use the interface here.',
  ),
  'unstorable-type': error<Named>(
    ({ name }) =>
      `An attribute cannot hold a \`${name}\`, whose changes could not be undone or saved.`,
    'Use a list (`String[] tags;`), an association, or a derived attribute.',
  ),
  'reserved-name': error<Named>(
    ({ name }) => `The name \`${name}\` is reserved here.`,
    'Choose another. Names that start with `$` belong to the framework.',
  ),
  'empty-enum': error<Named>(
    ({ name }) => `The enum \`${name}\` has no values.`,
    ({ name }) => `List them: \`enum ${name} { First, Second }\`.`,
  ),
  'inheritance-cycle': error<Extension>(
    ({ child, parent }) =>
      child === parent
        ? `\`${child}\` cannot extend itself.`
        : `\`${child}\` cannot extend \`${parent}\`, which already extends \`${child}\`.`,
    'Remove one `isA` from the circle.',
  ),
  'two-parents': error<Extension & { first: string }>(
    ({ child, parent, first }) => `\`${child}\` cannot extend both \`${first}\` and \`${parent}\`.`,
    'A class has one parent. Make the other a trait or an interface.',
  ),
  'interface-extends-class': error<Extension>(
    ({ child, parent }) => `The interface \`${child}\` cannot extend the class \`${parent}\`.`,
    'An interface extends only interfaces. Make it an abstract class instead.',
  ),
  'adjusted-class': error<Extension>(
    ({ parent }) => `\`${parent}\` is no trait, so it takes nothing in \`<…>\`.`,
    'Remove the brackets and what they hold.',
  ),
  'inheritance-too-deep': error<Named & { limit: number }>(
    ({ name, limit }) => `\`${name}\` has ${limit} ancestors, which is past the limit.`,
    'Share members through traits or associations instead.',
  ),
  'duplicate-member': error<Owned<Repeated>>(
    ({ owner, name, first }) => `\`${owner}\` already has \`${name}\`, from ${place(first)}.`,
    'Rename or remove one of the two.',
  ),
  'duplicate-role': error<Owned<Repeated>>(
    ({ owner, name, first }) => `\`${owner}\` already has \`${name}\`, from ${place(first)}.`,
    'Declare an association once, in either class. If these are two, give their ends role names: `* lent -- 0..1 Member borrower;`.',
  ),
  'overloaded-method': error<Repeated>(
    ({ name, first }) => `A call could not tell this \`${name}\` from the one at ${place(first)}.`,
    'Methods of one name must differ in the number or kinds of their parameters. Rename one.',
  ),
  'duplicate-parameter': error<Named>(
    ({ name }) => `There are two parameters called \`${name}\`.`,
    'Rename one of the two.',
  ),
  'member-of-interface': error<Named>(
    ({ name }) => `The interface \`${name}\` can hold only constants, and methods without bodies.`,
    'Move this to a trait or an abstract class. An association to an interface must be one-way: `->`.',
  ),
  'missing-method': warning<Named & { from: string; method: string }>(
    ({ name, from, method }) =>
      `\`${name}\` lacks \`${method}\` of \`${from}\`, so calling it throws.`,
    'Write the method, or make the class `abstract`.',
  ),
  'static-contract': error<Named>(
    ({ name }) =>
      `The static method \`${name}\` has no entity to refuse for, so it cannot have \`pre\` or \`post\`.`,
    'Test the condition in its body, and throw an error.',
  ),
  'conflicting-modifiers': error<Named & { first: string; second: string }>(
    ({ name, first, second }) => `\`${name}\` cannot be both ${first} and ${second}.`,
    'Keep one of the two.',
  ),
  'missing-default': error<Named>(
    ({ name }) => `\`${name}\` is defaulted, but has no default.`,
    ({ name }) => `Give it one: \`${name} = …;\`.`,
  ),
  'constant-without-value': warning<Named>(
    ({ name }) => `The constant \`${name}\` has no value, so it is its type's zero.`,
    ({ name }) => `Give it one: \`${name} = …;\`.`,
  ),
  'constant-without-zero': warning<Named & { type: string }>(
    ({ name, type }) =>
      `The constant \`${name}\` has no value, and \`${type}\` has no zero to give it.`,
    ({ name }) => `Give it one: \`${name} = …;\`. For a link to an entity, use an association.`,
  ),
  'initial-value-type': error<Named & { type: string }>(
    ({ name, type }) => `This value does not fit \`${name}\`, whose type is ${type}.`,
    'Change the value or the type. A Date is written "2030-12-31", and a Time "23:59:00".',
  ),
  'entities-in-attribute': error<Named>(
    ({ name }) => `\`${name}\` cannot hold entities in this way.`,
    'Use an association, with a class in between for a list of lists, and `0..1 -- 1` for a unique partner.',
  ),
  'unknown-key-member': error<Owned<Misspelt>>(
    ({ owner, name }) => `\`${owner}\` has no attribute or to-one end \`${name}\` for its key.`,
    didYouMean('A key is made of stored attributes, and of ends that hold one entity.'),
  ),
  'changeable-parent': error<Named & { member: string }>(
    ({ name, member }) =>
      `\`${name}\` cannot be immutable, since it inherits \`${member}\`, which can change.`,
    'Make the parent immutable too.',
  ),
  'immutable-with-machine': error<Named>(
    ({ name }) => `\`${name}\` is immutable, so it cannot have a state machine.`,
    'Remove `immutable;`, and mark the attributes `immutable` one by one.',
  ),
  'immutable-class-end': error<Named>(
    ({ name }) => `\`${name}\` is immutable, so it may only point one way, at immutable classes.`,
    'Write the association with `->`, and make the class it points at immutable.',
  ),
  'immutable-two-way': error('An immutable association must be one-way.', 'Write it with `->`.'),
  'impossible-multiplicity': error<{ min: number; max: number }>(
    ({ min, max }) =>
      max === 0
        ? 'An end must be able to hold something.'
        : `No number is at least ${min} and at most ${max}.`,
    'Write the smaller number first, and a largest of 1 or more: `0..1`, `2..5`, `1..*`.',
  ),
  'reflexive-roles': error<Named>(
    ({ name }) => `Both ends of this association from \`${name}\` to itself have the same name.`,
    ({ name }) =>
      `Name them: \`0..1 parent -- * ${name} children;\`. If it is mutual, write \`* self friends;\`.`,
  ),
  'lone-participant': error<Named>(
    ({ name }) => `The association class \`${name}\` needs two participants.`,
    'Name both: `* Student; * Course;`.',
  ),
  unsortable: error<Owned<Misspelt>>(
    ({ owner, name }) => `\`${owner}\` has no attribute \`${name}\` that can be sorted by.`,
    didYouMean('Sort by a number, a text, a date or a time.'),
  ),
  'widened-end': error<Repeated & { bounds: string }>(
    ({ name, bounds, first }) =>
      `\`${name}\` must stay within the \`${bounds}\` that it inherits from ${place(first)}.`,
    'A subclass may only narrow an end. For a separate association, choose other role names.',
  ),
  'former-name-in-use': error<Repeated>(
    ({ name, first }) => `\`${name}\` cannot be a former name, as it is in use at ${place(first)}.`,
    'Stored data could mean either. Remove the `was`, or rename the other too.',
  ),
  'former-name-twice': error<Repeated>(
    ({ name, first }) => `\`${name}\` is already the former name of another, at ${place(first)}.`,
    'Stored data can go to only one of them. Remove one `was`.',
  ),
  'two-former-names': error<Repeated>(
    ({ name, first }) => `This already has the former name \`${name}\`, at ${place(first)}.`,
    'Keep the one that your stored data knows.',
  ),
  'two-visibles': error<Repeated>(
    ({ name, first }) => `\`${name}\` already has another \`visible\`, at ${place(first)}.`,
    'A machine has one. Join the two conditions there.',
  ),
  'was-not-stored': warning<Named>(
    ({ name }) => `\`${name}\` is not stored, so \`was\` has nothing to rename.`,
    'Remove the `was`.',
  ),
};
