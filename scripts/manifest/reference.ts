// The elements' reference, as Markdown, from their manifest.

import type { Declaration, Item, Manifest } from './analyse.js';

const INTRODUCTION = `<!-- Written by scripts/manifest.ts from the comments at the classes. Do not edit. -->

# Element reference

[Elements](elements.md) is the guide. \`custom-elements.json\` has the same facts for editors and other tools.`;

const code = (text: string | undefined): string => (text ? `\`${text}\`` : '');

function table(headings: readonly string[], rows: readonly (string | undefined)[][]): string[] {
  const line = (cells: readonly (string | undefined)[]): string =>
    `| ${cells.map((cell = '') => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length > 0
    ? [[headings, headings.map(() => '---'), ...rows].map(line).join('\n')]
    : [];
}

function propertyTable(members: readonly Item[]): string[] {
  return table(
    ['Property', 'Attribute', 'Type', 'Meaning'],
    members.map(({ name, attribute, type, description = '', readonly }) => [
      code(name),
      code(attribute),
      code(type?.text),
      readonly ? `${description} Read-only.` : description,
    ]),
  );
}

function sectionOf(element: Declaration, shared: readonly Item[]): string[] {
  const { tagName, name, description, members = [] } = element;
  const listed = (heading: string, items: readonly Item[] = []): string[] =>
    table(
      [heading, 'Meaning'],
      items.map((item) => [
        code(item.name) || '(default)',
        item.default ? `${item.description} By default ${code(item.default)}.` : item.description,
      ]),
    );
  const isShared = (member: Item): boolean => shared.some((one) => isAlike(one, member));
  const inherited = members.filter(isShared).map((member) => code(member.name));
  const methods = members
    .filter(({ kind }) => kind === 'method')
    .map((one) => ({
      ...one,
      name: `${one.name}(${(one.parameters ?? []).map((p) => p.name).join(', ')})`,
    }));
  return [
    `## \`<${tagName}>\``,
    description ?? '',
    `Class ${code(name)}. Of the shared properties it has ${inherited.join(', ') || 'none'}.`,
    ...propertyTable(members.filter((member) => member.kind === 'field' && !isShared(member))),
    ...listed('Method', methods),
    ...table(
      ['Event', 'Type', 'Meaning'],
      (element.events ?? []).map((one) => [code(one.name), code(one.type?.text), one.description]),
    ),
    ...listed('Slot', element.slots),
    ...listed('Part', element.cssParts),
    ...listed('Custom property', element.cssProperties),
  ];
}

function isAlike(a: Item, b: Item): boolean {
  return a.name === b.name && a.description === b.description;
}

export function referenceOf({ modules }: Manifest): string {
  const elements = modules.flatMap(({ declarations }) => declarations);
  const members = elements.flatMap((element) => element.members ?? []);
  const shared = members.filter((member) => {
    const alike = members.filter((other) => isAlike(member, other));
    return alike[0] === member && alike.length > elements.length / 2;
  });
  const sections = elements
    .toSorted((a, b) => (a.tagName! < b.tagName! ? -1 : 1))
    .flatMap((element) => sectionOf(element, shared));
  const blocks = [INTRODUCTION, '## Shared properties', ...propertyTable(shared), ...sections];
  return `${blocks.join('\n\n')}\n`;
}
