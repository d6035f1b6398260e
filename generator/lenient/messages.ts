// What is said of a model written for Java.

import { error, warning } from '../diagnostics/message.js';
import { place } from '../diagnostics/wording.js';
import type { Span } from '../source.js';

interface Named {
  readonly name: string;
}

export const lenientMessages = {
  'java-body': warning<{ what: string; reason: string }>(
    ({ what, reason }) => `${what} cannot run here, so it throws. ${reason}`,
    '`ruleloom generate --scaffold` makes a place for its TypeScript. If it is TypeScript already, tag it: `TypeScript { … }`.',
  ),
  'unwritten-body': warning(
    'This body is still as `--scaffold` wrote it, so it throws.',
    'Write its TypeScript in place of the `throw`.',
  ),
  'unused-stand-in': warning<{ name: string }>(
    ({ name }) => `The code that \`${name}\` stood in for has changed or gone, so it never runs.`,
    'Run `--scaffold` again, move what still applies to the new body, and remove this one.',
  ),
  'unwritable-scaffold': error<{ cause: string }>(
    ({ cause }) => `The TypeScript bodies cannot be added to this file: ${cause}`,
    'Check that it is a file in UTF-8, and that you may write it.',
  ),
  'renamed-member': warning<{ name: string; renamed: string; first: Span }>(
    ({ name, renamed, first }) =>
      `\`${name}\` is also the name of another member, at ${place(first)}, so this one is \`${renamed}\`.`,
    'An object has one member to a name. Give one of the two a better one.',
  ),
  'relaxed-end': warning<{ name: string; owner: string }>(
    ({ name, owner }) =>
      `The singleton \`${owner}\` is made without arguments, so as in Umple its \`${name}\` may be empty.`,
    'Write `0..1` for this end.',
  ),
  'umple-plural': warning<{ name: string; english: string }>(
    ({ name, english }) =>
      `This end is \`${name}\`, as in Umple. Without \`--lenient\` it would be \`${english}\`.`,
    'Write the role name that you want after the class.',
  ),
  'abstract-in-heading': error<Named>(
    'Umple does not read `abstract` before `class`.',
    ({ name }) => `Write \`class ${name} { abstract; … }\`.`,
  ),
  'dollar-in-name': error<Named>(
    ({ name }) => `\`${name}\` holds a \`$\`, which Umple does not allow in a name.`,
    'Use letters, digits and `_`.',
  ),
  'same-accessor': error<Named & { first: string; getter: string }>(
    ({ name, first, getter }) => `\`${getter}()\` could mean \`${first}\` or \`${name}\`.`,
    'Let the two names differ by more than a capital.',
  ),
  'extended-singleton': error<Named & { parent: string }>(
    ({ name, parent }) => `\`${parent}\` is a singleton, so in Umple \`${name}\` cannot extend it.`,
    'Make the subclass the singleton instead.',
  ),
  'no-first-object': error<Named & { owner: string }>(
    ({ name, owner }) =>
      `Every \`${owner}\` must have \`${name}\` of its own class, so in Umple the first can never be made.`,
    'Let the multiplicity start at 0.',
  ),
  'queued-result': error<Named>(
    ({ name }) => `\`${name}\` is queued, so in Umple its caller does not wait for a result.`,
    'Make it `void`, or remove `queued`.',
  ),
  'regions-at-top': error<Named>(
    ({ name }) => `In Umple only a state can have regions, and \`${name}\` is a machine.`,
    'Put the regions within one state, or make a machine of each.',
  ),
  'same-region-name': error<Named>(
    ({ name }) =>
      `Two regions start with \`${name}\`, and Umple names a region after its first state.`,
    'Rename one of the two states.',
  ),
  'machine-named-as-enum': error<Named>(
    ({ name }) => `\`${name}\` could mean this machine's states, or the enum of that name.`,
    'Rename the machine or the enum.',
  ),
};
