// Mistakes in a model's TypeScript.

import { mend, type Examples } from '../example.js';

export const code: Examples = {
  'invalid-code': mend('class Book { Integer pages; [pages > ] }', '> ', '> 0'),
  'clause-after-value': mend(
    'class Book { Integer copies = 1 editable [copies < 9]; }',
    '= 1 editable [copies < 9]',
    'editable [copies < 9] = 1',
  ),
  'lone-duration': mend('class Loan { Instant due = 21 days; }', '21 days', '$world.now + 21 days'),
  'type-error': mend(
    'class Book { title; Integer pages() { return title; } }',
    'title',
    'title.length',
    { typed: true },
  ),
  'unknown-name': mend('class Account { Integer balance; [balanse >= 0] }', 'balanse', 'balance'),
  'mismatched-comparison': mend('class Person { age; [age > 17] }', 'age;', 'Integer age;'),
  'no-typescript-body': mend(
    'class Bell { void ring() Java { beep(); } }',
    'beep(); }',
    "beep(); } TypeScript { console.log('Ring'); }",
  ),
  'unrepeatable-code': mend(
    'class Die { Integer roll() { return Math.floor(Math.random() * 6); } }',
    'Math.floor(Math.random() * 6)',
    '$world.random.int(6)',
  ),
  'decimal-operator': mend(
    'class Line { Decimal price; Decimal total = { price * 3 } }',
    ' * 3',
    '.times(3)',
  ),
  'list-changed-in-place': mend(
    'class Post { String[] tags; void tag(String word) { tags.push(word); } }',
    'tags.push',
    'addTag',
  ),
  'comma-in-condition': mend('class Box { Integer width; [width > 0, width < 9] }', ',', ' &&'),
  'new-entity': mend(
    'class Cell { Cell divide() { return new Cell(); } }',
    'new Cell()',
    '$world.create(Cell, {})',
  ),
  'change-in-condition': mend('class Car { Integer wheels; [wheels = 4] }', '=', '=='),
  'timeless-code': mend(
    'class Loan { Instant start; Instant due; [due > $world.now] }',
    '$world.now',
    'start',
  ),
  'unassignable-member': mend(
    "class Door {\n  status { Open { close -> Closed; } Closed {} }\n  void slam() { status = 'Closed'; }\n}",
    "status = 'Closed'",
    'close()',
  ),
  'member-in-static-code': mend(
    'class Book { title; static String label() { return title; } }',
    'static ',
    '',
  ),
  'misplaced-await': mend(
    'class Door { status { Open { entry / { await Promise.resolve(); } } } }',
    'entry /',
    'do',
  ),
  'unknown-operation': mend(
    'class Book { title; before setTitel { console.log(aTitle); } }',
    'setTitel',
    'setTitle',
  ),
  'unknown-label': mend(
    "class Bell {\n  void ring() { Sound: console.log('Ring'); }\n  before Suond: ring { console.log('Now'); }\n}",
    'Suond',
    'Sound',
  ),
  'around-without-proceed': mend(
    "class Bell { void ring() {} around ring { console.log('Now'); } }",
    "'Now');",
    "'Now'); around_proceed:",
  ),
};
