// Declarations that seldom mean what was intended.

import { mend, type Examples } from '../example.js';

export const doubts: Examples = {
  'uncapitalised-class': mend('class book {}', 'book', 'Book'),
  'capitalised-member': mend('class Author {}\nclass Book { Author; }', 'Author', 'Author author'),
  'needless-lazy': mend('class Book { lazy Integer loans = 0; }', 'lazy ', ''),
  'java-constructor': mend(
    'class Book { Integer loans = 0; Book() { loans = 1; } }',
    'Book()',
    'after constructor',
  ),
  'empty-key': mend('class Book { isbn; key {} }', '{}', '{ isbn }'),
  'repeated-key-member': mend('class Tile { row; column; key { row, row } }', 'row', 'column'),
  'key-without-participant': mend(
    'class Student {}\nclass Course {}\nassociationClass Enrolment { * Student; * Course; term; key { student, term } }',
    'student,',
    'student, course,',
  ),
  'many-singletons': mend(
    'class Bank { singleton; }\nclass Client { * -> * Bank; }',
    '* Bank',
    '1 Bank',
  ),
  'singleton-with-partner': mend(
    'class Manager {}\nclass Bank { singleton; 0..1 -- 1 Manager; }',
    '1 Manager',
    '0..1 Manager',
  ),
  'endless-association': mend('class Person { * children -- 2 Person parents; }', '2', '0..2'),
  'unchecked-multiplicity': mend(
    'class Course {}\nclass Student { 0..30 -> * Course; }',
    '->',
    '--',
  ),
};
