// The models that the site shows, and where each one runs.

export interface Showing {
  readonly title: string;
  /** The file to read first. */
  readonly first: string;
  readonly page: string;
  readonly inspector: string;
}

function onOwnPage(name: string, title: string, first: string): [string, Showing] {
  return [name, { title, first, page: `/${name}/`, inspector: `/${name}/?inspect` }];
}

export const SHOWCASE: ReadonlyMap<string, Showing> = new Map([
  onOwnPage('checkers', 'Checkers', 'game.ump'),
  onOwnPage('quoridor', 'Quoridor', 'game.ump'),
  onOwnPage('duell', 'Duell', 'round.ump'),
  ['mafia', { title: 'Mafia', first: 'game.ump', page: '/mafia/', inspector: '/mafia/table/' }],
  onOwnPage('workers', 'Workers', 'worker.ump'),
  onOwnPage('library', 'Library', 'library.ump'),
]);
