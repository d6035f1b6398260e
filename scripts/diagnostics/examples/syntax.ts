// Mistakes in a file's text.

import { limits } from '../../../generator/syntax/limits.js';
import { lines, mend, oversized, type Examples } from '../example.js';

export const syntax: Examples = {
  unsupported: mend('class Page { title; body <<! Hello !>> }', ' body <<! Hello !>>', ''),
  'lookalike-character': mend('class Book { title = “Emma”; }', '“Emma”', '"Emma"'),
  'stray-character': mend('# The catalogue\nclass Book {}', '#', '//'),
  'malformed-name': mend('class Book { co-author; }', 'co-author', 'coAuthor'),
  'misspelt-keyword': mend('class Book { imutable String isbn; }', 'imutable', 'immutable'),
  'missing-semicolon': mend('class Book { Integer pages }', 'pages', 'pages;'),
  'missing-comma': mend('enum Color { Black White }', 'Black', 'Black,'),
  unclosed: mend('class Book { title;', ';', '; }'),
  'unclosed-string': mend('class Book {\n  title = "Emma;\n}', 'Emma', 'Emma"'),
  'unclosed-placeholder': mend(
    'class Shop {\n  Integer stock;\n  [stock < 9 else "${stock is too many"]\n}',
    '${stock',
    '${stock}',
  ),
  'extra-brace': mend('class Book { title; } }', ' }', ''),
  'misspelt-arrow': mend(
    'class Door { status { Open { close => Closed; } Closed {} } }',
    '=>',
    '->',
  ),
  unexpected: mend('class Book { String first name; }', 'first name', 'firstName'),
  incomplete: mend('class Book\n  title;\n}', 'Book', 'Book {'),
  'not-a-statement': mend('clas Book {}', 'clas', 'class'),
  'not-a-member': mend('class Book { , title; }', ', ', ''),
  'not-in-a-state': mend(
    'class Door { status { Open { 2; close -> Closed; } Closed {} } }',
    '2; ',
    '',
  ),
  'transition-outside-state': mend(
    'class Door { close -> Closed; }',
    'close -> Closed;',
    'status { Open { close -> Closed; } Closed {} }',
  ),
  'import-in-class': mend(
    "class Game { import { z } from 'zod'; }",
    "class Game { import { z } from 'zod'; }",
    "import { z } from 'zod';\nclass Game {}",
  ),
  'java-field': mend('class Book { private int pages; }', 'private', 'internal'),
  'java-modifier': mend('public class Book {}', 'public ', ''),
  'java-import': mend('import java.util.List;\nclass Book {}', 'import java.util.List;\n', ''),
  'parent-in-heading': mend(
    'class Book {}\nclass Novel extends Book {}',
    'extends Book {}',
    '{ isA Book; }',
  ),
  'type-after-name': mend('class Book { title: string; }', 'title: string', 'String title'),
  'missing-multiplicity': mend('class Book {}\nclass Shelf { 1 -- Book; }', 'Book', '* Book'),
  'misspelt-range': mend('class Book {}\nclass Shelf { 1 -- 0-9 Book; }', '0-9', '0..9'),
  'missing-arrow': mend('class Book {}\nclass Shelf { 1 - * Book; }', '-', '--'),
  'missing-end-type': mend('class Book {}\nclass Shelf { 1 -- *; }', '*', '* Book'),
  'extra-word-in-end': mend(
    'class Book {}\nclass Shelf { 1 -- * Book new books; }',
    'new books',
    'newBooks',
  ),
  'missing-expression': mend('class Book { Integer pages = ; }', '= ', '= 0'),
  'unending-expression': mend('class Book { title = `Emma; }', 'Emma', 'Emma`'),
  'missing-reason': mend(
    'class Book { Integer pages; [pages > 0 else Empty] }',
    'Empty',
    '"It is empty"',
  ),
  'unknown-language': mend('class Book { void read() Typescript {} }', 'Typescript', 'TypeScript'),
  'repeated-clause': mend('class Book { title was name was label; }', ' was label', ''),
  'missing-use-target': mend('use ;', 'use ', 'use books.ump', {
    files: { 'books.ump': 'class Book {}' },
  }),
  'action-without-slash': mend(
    'class Door {\n  Integer uses = 0;\n  status { Open { entry { uses++; } } }\n}',
    'entry',
    'entry /',
  ),
  'transition-out-of-order': mend(
    'class Door {\n  Boolean clear;\n  status { Open { close -> Closed [clear]; } Closed {} }\n}',
    '-> Closed [clear]',
    '[clear] -> Closed',
  ),
  'dotted-event': mend(
    'class Door { status { Open { button.press -> Closed; } Closed {} } }',
    'button.press',
    'pressButton',
  ),
  'queued-and-pooled': mend(
    'class Door { queued pooled status { Open { knock -> Open; } } }',
    ' pooled',
    '',
  ),

  'file-too-large': oversized(
    'A file is past the [limit](language.md#limits) of size. Split it.',
    limits.size + 1,
    (size) => ' '.repeat(size),
  ),
  'nested-too-deeply': oversized(
    'Classes stand within one another past the [limit](language.md#limits). Write them side by side.',
    limits.nesting + 1,
    (size) => lines(size, (n) => `class C${n} {`) + '}'.repeat(size),
  ),
  'name-too-long': oversized(
    'A name is past the [limit](language.md#limits) of length. Shorten it.',
    limits.name,
    (size) => `class A${'a'.repeat(size)} {}`,
  ),
  'too-many-errors': oversized(
    'Hundreds of attributes lack their `;`. This follows the errors that were told. Fix those.',
    limits.errors + 1,
    (size) => `class Book {\n${lines(size, (n) => `  Integer a${n}`)}\n}`,
  ),
};
