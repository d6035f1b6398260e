// The script of the library's page: an app with no code of its own, but for a few first entries.

import { Book, Category, Member, model } from '../../generated/library/index.js';
import { AppElement } from '../../ui/app/app.js';
import { register } from '../../ui/base/element.js';
import { addInspectButton } from '../shell/inspect-button.js';
import { addModelLinks } from '../shell/model-link.js';
import { startShell } from '../shell/shell.js';

const BOOKS = [
  ['Emma', 'Jane Austen'],
  ['Frankenstein', 'Mary Shelley'],
  ['Middlemarch', 'George Eliot'],
  ['The Time Machine', 'H. G. Wells'],
  ['Treasure Island', 'Robert Louis Stevenson'],
] as const;

const app = document.querySelector('rl-app')!;

app.addEventListener('rl-open', ({ detail: { world, isNew } }) => {
  if (!isNew) return;
  for (const [title, author] of BOOKS) world.create(Book, { title, author });
  world.create(Member, { name: 'Ann' });
  world.create(Member, { name: 'Bo', category: Category.Child });
  world.clearHistory();
});

startShell();
register(AppElement);
app.model = model;
addInspectButton({ element: app, world: () => app.world });
addModelLinks('library');
