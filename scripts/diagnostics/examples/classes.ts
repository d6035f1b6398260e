// Mistakes in classes, their members and their associations.

import { lines, mend, oversized, type Examples } from '../example.js';

export const classes: Examples = {
  'duplicate-type': mend('class Color {}\nenum Color { Black, White }', 'Color', 'Shade'),
  'unknown-type': mend('class Member {}\nclass Loan { * -- 1 Membr; }', 'Membr', 'Member'),
  'trait-as-type': mend('trait Named { name; }\nclass Tag { Named owner; }', 'trait', 'class'),
  'unstorable-type': mend('class Book { Set<String> tags; }', 'Set<String>', 'String[]'),
  'reserved-name': mend('class Book { $title; }', '$title', 'title'),
  'empty-enum': mend('enum Color {}', '{}', '{ Black, White }'),
  'inheritance-cycle': mend(
    'class Novel { isA Book; }\nclass Book { isA Novel; }',
    ' isA Novel; ',
    '',
  ),
  'two-parents': mend(
    'class Boat {}\nclass Car {}\nclass Duck { isA Boat, Car; }',
    'class Car',
    'trait Car',
  ),
  'interface-extends-class': mend(
    'class Book {}\ninterface Novel { isA Book; }',
    'interface',
    'abstract class',
  ),
  'adjusted-class': mend(
    'class Book {}\nclass Novel { isA Book<T = String>; }',
    '<T = String>',
    '',
  ),
  'duplicate-member': mend('class Book { title; title; }', 'title', 'subtitle'),
  'duplicate-role': mend(
    'class Shelf { 1 -- * Book; }\nclass Book { * -- 1 Shelf; }',
    ' * -- 1 Shelf; ',
    '',
  ),
  'overloaded-method': mend(
    'class Diary {\n  void find(Date day) {}\n  void find(String text) {}\n}',
    'find',
    'search',
  ),
  'duplicate-parameter': mend('class Pen { void move(Integer x, Integer x) {} }', 'x', 'y'),
  'member-of-interface': mend('interface Item {}\nclass Shelf { 1 -- * Item; }', '--', '->'),
  'missing-method': mend(
    'interface Shape { Double area(); }\nclass Dot { isA Shape; }',
    'isA Shape;',
    'isA Shape; Double area() { return 0; }',
  ),
  'static-contract': mend(
    'class Die { static void roll(Integer sides) { [pre: sides > 0] } }',
    'static ',
    '',
  ),
  'conflicting-modifiers': mend('class Book { immutable settable title; }', ' settable', ''),
  'missing-default': mend('class Book { defaulted language; }', 'language', 'language = "en"'),
  'constant-without-value': mend('class Board { const Integer SIZE; }', 'SIZE', 'SIZE = 8'),
  'constant-without-zero': mend(
    'enum Color { Black, White }\nclass Game { const Color FIRST; }',
    'FIRST',
    'FIRST = Color.White',
  ),
  'initial-value-type': mend('class Book { Integer pages = "300"; }', '"300"', '300'),
  'entities-in-attribute': mend(
    'class Tile {}\nclass Board { Tile[][] tiles; }',
    'Tile[][]',
    '1 -- * Tile',
  ),
  'unknown-key-member': mend('class Book { isbn; key { ibsn } }', 'ibsn', 'isbn'),
  'changeable-parent': mend(
    'class Shape { name; }\nclass Dot { isA Shape; immutable; }',
    'name;',
    'immutable; name;',
  ),
  'immutable-with-machine': mend(
    'class Door { immutable; status { Open { knock -> Open; } } }',
    'immutable; ',
    '',
  ),
  'immutable-class-end': mend(
    'class City { name; }\nclass Address { immutable; * -> 1 City; }',
    'name;',
    'immutable; name;',
  ),
  'immutable-two-way': mend('class City {}\nclass Street { immutable * -- 1 City; }', '--', '->'),
  'impossible-multiplicity': mend(
    'class Player {}\nclass Team { 1 -- 5..2 Player; }',
    '5..2',
    '2..5',
  ),
  'reflexive-roles': mend('class Person { * -- * Person; }', '* -- * Person', '* self friends'),
  'lone-participant': mend(
    'class Student {}\nclass Course {}\nassociationClass Enrolment { * Student; }',
    '* Student;',
    '* Student; * Course;',
  ),
  unsortable: mend(
    'class Book { title; }\nclass Shelf { 1 -- * Book sorted { titel }; }',
    'titel',
    'title',
  ),
  'widened-end': mend(
    'class Wheel {}\nclass Cycle { 0..1 cycle -- 0..3 Wheel wheels; }\nclass Bicycle { isA Cycle; 0..1 cycle -- 0..4 Wheel wheels; }',
    '0..4',
    '0..2',
  ),
  'former-name-in-use': mend('class Book { name; title was name; }', ' name; title', ' title'),
  'former-name-twice': mend('enum Color { Navy was Blue, Azure was Blue }', ' was Blue', ''),
  'two-former-names': mend('class Book was Volume {}\nclass Book was Tome {}', ' was Tome', ''),
  'two-visibles': mend(
    'class Door { status visible [true] { Open { knock -> Open; } } }\nclass Door { status visible [false] {} }',
    ' visible [false]',
    '',
  ),
  'was-not-stored': mend('class Board { Integer size was width = { 8 } }', ' was width', ''),

  'inheritance-too-deep': oversized(
    'A line of subclasses is past the [limit](language.md#limits). Shorten it.',
    200,
    (size) => `class C0 {}\n${lines(size, (n) => `class C${n + 1} { isA C${n}; }`)}`,
  ),
};
