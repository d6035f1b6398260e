// What has a meaning, but seldom the one that was intended.

import { warning } from '../message.js';

interface Named {
  readonly name: string;
}

export const doubtMessages = {
  'uncapitalised-class': warning<Named & { usual: string }>(
    ({ name }) => `\`${name}\` starts with a small letter, so it looks like a member's name.`,
    ({ usual }) => `Call it \`${usual}\`.`,
  ),
  'capitalised-member': warning<Named & { usual: string }>(
    ({ name }) =>
      `\`${name}\` is read as a member's name, though it starts with a capital, as a type does.`,
    ({ usual }) => `If it is a type, add a name after it. Otherwise call it \`${usual}\`.`,
  ),
  'needless-lazy': warning<Named>(
    ({ name }) => `\`${name}\` has a first value, so \`lazy\` changes nothing.`,
    'Remove `lazy`.',
  ),
  'java-constructor': warning<Named>(
    ({ name }) =>
      `This is an ordinary method called \`${name}\`, which does not run when one is created.`,
    'Write `after constructor { … }` instead.',
  ),
  'empty-key': warning(
    'This key is empty, so it changes nothing.',
    'List its attributes, as in `key { row, column }`, or remove it.',
  ),
  'repeated-key-member': warning<Named>(
    ({ name }) => `\`${name}\` is already in this key.`,
    'Remove it, or name the member that you meant.',
  ),
  'key-without-participant': warning<Named>(
    ({ name }) =>
      `This key leaves out the participant \`${name}\`, so links to different ones can be equal.`,
    ({ name }) => `Add \`${name}\` to the key.`,
  ),
  'many-singletons': warning<Named>(
    ({ name }) => `\`${name}\` is a singleton, so this end never holds more than one.`,
    'Write `0..1` or `1`.',
  ),
  'singleton-with-partner': warning<Named & { owner: string }>(
    ({ name, owner }) =>
      `\`${owner}.getInstance()\` cannot make this singleton alone, since it must have \`${name}\`.`,
    'Let the multiplicity start at 0, or link it in the step that first asks for it.',
  ),
  'endless-association': warning<Named & { owner: string }>(
    ({ name, owner }) =>
      `Every \`${owner}\` must have \`${name}\` of its own class, which only a circle of them can satisfy.`,
    'Let the multiplicity start at 0, unless you mean to make the whole circle in one `transact`.',
  ),
  'unchecked-multiplicity': warning<{ written: string }>(
    ({ written }) => `Nothing enforces this \`${written}\`, since the association is one-way.`,
    'Write `--` to have it enforced, or `*` to say that any number will do.',
  ),
};
