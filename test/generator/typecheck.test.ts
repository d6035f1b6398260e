import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { check } from 'ruleloom/generator';
import { afterAll, expect, test } from 'vitest';
import { folderWith } from '../support/models.js';

// Each line that ends in `// wrong` must have one type error, and no other line any.
const FAULTY = `import { shout, missing } from './words.js'; // wrong
class Member { name; String cry = shout; } // wrong
class Book {
  title; Integer copies = 'many'.trim(); // wrong
  * -- 0..1 Member borrower;
  String label = { copies } // wrong
  [title.size > 0] // wrong
  [copies > 0 else "\${borrower.name}"] // wrong
  Integer late(Integer days) {
    const fine = days * 2;
    missing();

    return shout(fine) + 1; // wrong
  }
  before setTitle {
    aTitle = 5; // wrong
  }
  status {
    OnShelf {
      lend(Member member in [title]) // wrong
        by borrower
        [$sender.nmae != ''] // wrong
        / {
          borrower = member;
          copies = member; // wrong
          $world.create(Member, {}); // wrong
        };
      after(title) -> OnShelf; // wrong
      at(title) -> OnShelf; // wrong
    }
  }
}
`;

const USES_THE_TYPES = `import { createWorld, Book, Member, Shelf, Twin, type BookStatus } from '../generated/library/index.js';
const world = createWorld();
const member = world.create(Member, { name: 'Ann' });
const book = world.create(Book, { title: 'Emma' });
export const status: BookStatus = book.status;
export const lent: Member | null = book.borrower;
void world.send(book, 'lend', { member });
void world.send(book, 'renew');
for (const option of world.options(book)) if (option.event === 'lend' && !option.open) option.args.member.name.trim();
world.create(Shelf).addBook(book);
world.create(Book); // wrong
world.create(Book, { title: 1 }); // wrong
world.create(Book, { title: '', pages: 1 }); // wrong
book.title = null; // wrong
book.borrower.name.trim(); // wrong
book.status = 'OnShelf'; // wrong
book.code = 'x'; // wrong
book.secret.trim(); // wrong
member.books.push(book); // wrong
book.lend(book); // wrong
book.lend(world.create(Twin, { name: 'Ann' })); // wrong
void world.send(book, 'burn'); // wrong
void world.send(book, 'lend'); // wrong
if (book.status === 'Lost') book.delete(); // wrong
book.$actor('state'); // wrong
export const unused = 1;
`;

const LIBRARY = `import { unused } from './program.js';
class Member { name; } class Twin { name; * -> * Book; } class Shelf { 0..1 -- * Book; }
class Book {
  title; immutable code = "a"; internal secret = "s"; * -- 0..1 Member borrower;
  status { OnShelf { lend(Member member) -> OnLoan; } OnLoan { renew; Due { lapse -> Overdue; } Overdue {} } }
  Integer one() { return unused; }
}`;

const outside = mkdtempSync(join(tmpdir(), 'ruleloom-'));
writeFileSync(join(outside, 'lone.ump'), 'class A { Integer n; sm { S { go [n > 0] -> S; } } }');
afterAll(() => rmSync(outside, { recursive: true }));

const folder = folderWith({
  'faulty/faulty.ump': FAULTY,
  'faulty/words.ts': 'export const shout = (text: string): number => text.length;',
  'library/library.ump': LIBRARY,
  'library/program.ts': USES_THE_TYPES,
});
const [faulty, library, lone] = check({
  models: [join(folder, 'faulty'), join(folder, 'library'), join(outside, 'lone.ump')],
});

function wrongLines(file, text) {
  return text
    .split('\n')
    .flatMap((line, index) => (line.endsWith('// wrong') ? `${file}:${index + 1}` : []));
}

const places = ({ diagnostics }) =>
  diagnostics.map(({ file, line }) => `${basename(file)}:${line}`);

test('a type error is reported at its line in the model', () => {
  expect(places(faulty)).toEqual(wrongLines('faulty.ump', FAULTY));
});

test('and at its column, with advice', () => {
  const underlined = ({ excerpt, column, length }) =>
    excerpt.slice(column - 1, column - 1 + length);
  const at = (line) => faulty.diagnostics.find((diagnostic) => diagnostic.line === line);
  expect([7, 13, 22].map((line) => underlined(at(line)))).toEqual(['size', 'fine', 'nmae']);
  expect(at(8).suggestion).toContain('An empty end is null');
  expect(at(28).suggestion).not.toContain('endOfDay');
  expect(at(29).suggestion).toContain('at(endOfDay(date))');
});

test('the generated types refuse what the model does not allow', () => {
  expect(places(library)).toEqual(wrongLines('program.ts', USES_THE_TYPES));
});

test('a model outside any project checks, and nothing is written', () => {
  expect(lone.diagnostics).toEqual([]);
  expect(['generated/lone', join(outside, 'generated')].filter(existsSync)).toEqual([]);
});
