// What can be wrong with a file's text.

import { error } from '../message.js';

export type UnsupportedConstruct =
  'text templates' | 'ports' | 'distribution' | 'FIXML' | 'embedded test cases';

/** By the name of the parser's rule: what to call the construct, and one that is right. */
const constructs = {
  active: ['active block', 'active { await poll(); }'],
  association: ['association', '1 -- * Book books;'],
  associationBlock: ['association block', 'association { 1 Library -- * Book; }'],
  attribute: ['attribute', 'Integer age = 0;'],
  class: ['class', 'class Book { title; }'],
  clause: ['clause', 'visible [$viewer == owner];'],
  enum: ['enum', 'enum Color { Black, White }'],
  glossary: ['glossary', 'glossary { person: people; }'],
  import: ['import', "import { roll } from './dice.js';"],
  independentAssociation: ['association', '1 Library -- * Book books;'],
  inert: ['statement', 'generate Java;'],
  injection: ['injection', 'after setName { count += 1; }'],
  invariant: ['constraint', '[age >= 0 else "An age cannot be negative"]'],
  isA: ['list of parents', 'isA Person;'],
  key: ['key', 'key { row, column }'],
  machine: ['state machine', 'status { Open { close -> Closed; } Closed {} }'],
  method: ['method', 'Integer twice(Integer n) { return 2 * n; }'],
  modelConstraint: ['model constraint', '[model: Student isA Person]'],
  namespace: ['namespace', 'namespace school.records;'],
  parameters: ['list of parameters', '(Tile to, Integer steps)'],
  refusal: ['refusal', 'lend refuse "It is already on loan";'],
  standaloneMachine: ['state machine', 'statemachine Door { Open { close -> Closed; } Closed {} }'],
  standaloneTransition: ['transition', 'close Open -> Closed;'],
  state: ['state', 'Open { close -> Closed; }'],
  stateAction: ['action', 'entry / { count += 1; }'],
  statement: ['declaration', 'class Book { title; }'],
  topLevelInjection: ['injection', 'after { Book } setTitle { count += 1; }'],
  transition: ['transition', 'close [isEmpty] / { count += 1; } -> Closed;'],
  use: ['`use`', 'use library.ump;'],
} as const;

type Construct = keyof typeof constructs;

export function isConstruct(name: string): name is Construct {
  return Object.hasOwn(constructs, name);
}

interface Mismatch {
  readonly construct: Construct;
  /** The kind of token. */
  readonly wanted: string;
}

const wantedKinds = new Map([
  ['Word', 'a name'],
  ['Number', 'a number'],
  ['String', 'text in quotes'],
  ['Any', 'something else'],
]);

const wantedOf = ({ wanted }: Mismatch): string => wantedKinds.get(wanted) ?? quote(wanted);

const exampleOf = ({ construct }: Mismatch): string =>
  `Compare it with this one: \`${constructs[construct][1]}\``;

function quote(text: string): string {
  const [line = ''] = text.trim().split('\n', 1);
  return `\`${line.length > 40 ? `${line.slice(0, 40)}…` : line}\``;
}

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** The word that `written` is, but for its case or one slip of a finger. */
function resembled(written: string, words: readonly string[]): string | undefined {
  const typed = written.toLowerCase();
  return words.find((word) => {
    const meant = word.toLowerCase();
    if (typed.length < 3 || meant.length < 3) return false;
    let at = 0;
    while (at < typed.length && typed[at] === meant[at]) at++;
    const swapped = typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
    const rests = [typed.slice(at), typed.slice(at + 1)];
    return (
      swapped === meant.slice(at) ||
      rests.includes(meant.slice(at)) ||
      rests.includes(meant.slice(at + 1))
    );
  });
}

const modelTypes = new Map([
  ['string', 'String'],
  ['number', 'Double'],
  ['boolean', 'Boolean'],
]);

export const syntaxMessages = {
  unsupported: error<{ construct: UnsupportedConstruct }>(
    ({ construct }) => `Ruleloom does not support ${construct}.`,
    'Remove it from the model.',
  ),

  // Limits

  'file-too-large': error<{ limit: number }>(
    ({ limit }) => `This file has more than ${limit.toLocaleString('en')} characters.`,
    'Split the model into several files, and join them with `use`.',
  ),
  'nested-too-deeply': error<{ limit: number }>(
    ({ limit }) => `This is nested more than ${limit} levels deep, so the rest was not read.`,
    'Look for missing closing braces, or move the inner parts to the top of the file.',
  ),
  'name-too-long': error<{ limit: number }>(
    ({ limit }) =>
      `This name has more than ${limit.toLocaleString('en')} characters, so the rest was not read.`,
    'Choose a shorter one.',
  ),
  'too-many-errors': error<{ limit: number }>(
    ({ limit }) => `This file has more than ${limit} syntax errors, so the rest was not read.`,
    'Check that it is an Umple model, then fix the errors above and run again.',
  ),

  // Characters

  'lookalike-character': error<{ character: string; name: string; plain: string }>(
    ({ character, name, plain }) =>
      `The ${name} ${plain === '' ? '' : `${character} `}(${codePointOf(character)}) cannot be used outside a string or a comment.`,
    ({ plain }) =>
      plain === ''
        ? 'Delete it, or type the line again. It often comes with text pasted from a web page.'
        : `Type a plain \`${plain}\` instead. Text pasted from slides or a word processor often has these.`,
  ),
  'stray-character': error<{ character: string }>(
    ({ character }) =>
      `The character ${/\p{C}/u.test(character) ? codePointOf(character) : quote(character)} means nothing here.`,
    ({ character }) =>
      character === '#'
        ? 'To write a comment, start it with `//`.'
        : 'Remove it. A name is made of letters, digits and `_`.',
  ),

  'malformed-name': error<{ name: string }>(
    ({ name }) => `${quote(name)} cannot be a name.`,
    'A name is made of letters, digits and `_`, and does not start with a digit.',
  ),

  'misspelt-keyword': error<{ name: string; similar: string }>(
    ({ name }) => `${quote(name)} is no keyword that can stand before an attribute.`,
    ({ similar }) => `Did you mean \`${similar}\`?`,
  ),

  // Punctuation

  'missing-semicolon': error('A `;` is missing here.', 'Add `;` to end the declaration.'),
  'missing-comma': error<{ after: string }>(
    ({ after }) => `A \`,\` is missing after ${quote(after)}.`,
    'Put commas between the values, as in `{ Black, White }`. A value is a single word.',
  ),
  unclosed: error<{ opener: string; closer: string }>(
    ({ opener }) => `This \`${opener}\` is never closed.`,
    ({ closer }) => `Add \`${closer}\` where it should end.`,
  ),
  'unclosed-string': error<{ quote: string }>(
    'This text in quotes is not closed before the end of its line.',
    (details) =>
      `Add the closing ${details.quote === '`' ? 'backtick' : quote(details.quote)} on the same line.`,
  ),
  'unclosed-placeholder': error(
    'A `${` in this reason is never closed.',
    'Close it with `}`, as in `"Only ${stock} are left"`.',
  ),
  'extra-brace': error(
    'This `}` has nothing to close.',
    'Remove it, or look above for a missing `{` or a `}` that comes too early.',
  ),
  'misspelt-arrow': error<{ written: string }>(
    ({ written }) => `${quote(written)} is not an arrow that can stand here.`,
    'Write `->`: a hyphen and a `>`, with no space between.',
  ),
  unexpected: error<Mismatch & { found: string }>(
    (details) =>
      `This ${constructs[details.construct][0]} has ${quote(details.found)} where it needs ${wantedOf(details)}.`,
    exampleOf,
  ),
  incomplete: error<Mismatch & { last: string }>(
    (details) =>
      `This ${constructs[details.construct][0]} needs ${wantedOf(details)} after ${quote(details.last)}.`,
    exampleOf,
  ),

  // Things in the wrong place

  'not-a-statement': error<{ found: string; keywords: readonly string[] }>(
    ({ found }) => `${quote(found)} cannot start a declaration outside a class.`,
    ({ found, keywords }) => {
      if (found === 'package') return 'Write `namespace` instead.';
      const meant = resembled(found, keywords);
      return meant !== undefined
        ? `Did you mean \`${meant}\`?`
        : 'Move it into a class. If it looks as if it is in one, a `}` above closes that class too early.';
    },
  ),
  'not-a-member': error<{ found: string }>(
    ({ found }) => `${quote(found)} cannot start a member of a class.`,
    'A class holds attributes (`Integer age;`), associations (`1 -- * Book;`), methods and state machines.',
  ),
  'not-in-a-state': error<{ found: string }>(
    ({ found }) => `${quote(found)} cannot start anything in a state machine.`,
    'A machine holds states (`Open { … }`), and a state holds transitions (`close -> Closed;`).',
  ),
  'transition-outside-state': error(
    'This looks like a transition, but it is not inside a state.',
    'Put it in a state of a machine: `status { Open { close -> Closed; } Closed {} }`. An association needs multiplicities: `1 -> * Book;`.',
  ),
  'import-in-class': error(
    'An `import` cannot stand inside a class.',
    'Move it to the top of the file.',
  ),

  // Habits from other languages

  'java-field': error<{ word: string }>(
    ({ word }) => `This is a Java field: an attribute cannot be ${quote(word)}.`,
    'Write an attribute, such as `Integer count;`. Put `internal` before it to hide it, or `const` for a constant.',
  ),
  'java-modifier': error<{ word: string }>(
    ({ word }) => `A class in a model cannot be ${quote(word)}.`,
    ({ word }) => `Remove ${quote(word)}.`,
  ),
  'java-import': error(
    'This is a Java import, and the code in a model is TypeScript.',
    "Remove it, or import from a module: `import { roll } from './dice.js';`",
  ),
  'parent-in-heading': error<{ word: string; parent: string }>(
    ({ word }) => `A class does not name its parent with ${quote(word)} before its \`{\`.`,
    ({ parent }) => `Write ${quote(`isA ${parent};`)} inside the braces.`,
  ),
  'type-after-name': error<{ name: string; type: string }>(
    'In a model, a type comes before the name, with no `:`.',
    ({ name, type }) => `Write ${quote(`${modelTypes.get(type) ?? type} ${name}`)}.`,
  ),

  // Associations

  'missing-multiplicity': error(
    'Each end of an association starts with a multiplicity, which says how many objects it holds.',
    'Write a number, `*` for any number, or a range such as `0..1`, as in `1 -- * Book;`.',
  ),
  'misspelt-range': error(
    'A range is two bounds with two dots between them.',
    'Write it like `0..1` or `1..*`.',
  ),
  'missing-arrow': error(
    'An association needs an arrow between its two ends.',
    'Write `--` for a link both ways, `->` for one way, or `<@>-` for a whole and its parts.',
  ),
  'missing-end-type': error(
    'This end of the association does not name its class.',
    'Add the class after the multiplicity, as in `* Book`.',
  ),
  'extra-word-in-end': error<{ word: string }>(
    ({ word }) => `${quote(word)} is one word too many for an end of an association.`,
    'An end has a multiplicity, a class and perhaps a role, as in `* Book loans`. Is a `;` missing?',
  ),

  // Code and conditions

  'missing-expression': error<{ after: string }>(
    ({ after }) => `An expression is missing after ${quote(after)}.`,
    'Write a value or a condition there, such as `0` or `age >= 18`.',
  ),
  'unending-expression': error(
    'This expression runs on to the end of the file.',
    'Look in it for a `{` or a backtick that is never closed.',
  ),
  'missing-reason': error(
    'A reason in quotes is missing here.',
    'Say what the user should be told, as in `"It is not your turn"`.',
  ),
  'unknown-language': error<{ name: string; known: readonly string[] }>(
    ({ name }) => `${quote(name)} is not a language that a body can be tagged with.`,
    ({ name, known }) =>
      `Write \`${resembled(name, known) ?? 'TypeScript'}\`, or leave the tag out for TypeScript.`,
  ),
  'repeated-clause': error<{ clause: string }>(
    ({ clause }) => `There is already ${clause.startsWith('e') ? 'an' : 'a'} \`${clause}\` here.`,
    'Keep only one. Two conditions can be joined with `&&` or `||`.',
  ),
  'missing-use-target': error(
    '`use` needs the name of a file or a mixset.',
    'Write it like `use library.ump;`.',
  ),

  // State machines

  'action-without-slash': error(
    'An action needs a `/` before its `{`.',
    'Write it like `entry / { … }` or `close / { … } -> Closed;`.',
  ),
  'transition-out-of-order': error(
    'The parts of this transition are in the wrong order.',
    'Use the order `event [guard] / { action } -> Target;`.',
  ),
  'dotted-event': error(
    'The name of an event cannot hold a dot.',
    'Use a single word, such as `doorOpened`.',
  ),
  'queued-and-pooled': error(
    'A state machine can be `queued` or `pooled`, but only one of them, once.',
    'Keep `queued` to drop events that cannot be taken, or `pooled` to let them wait.',
  ),
};
