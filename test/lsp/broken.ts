// Asks every kind of question about broken text, and checks that each answer is a sound one.

import fc from 'fast-check';
import { expect } from 'vitest';
import { LSPErrorCodes } from 'vscode-languageserver';
import { mutantsOf } from '../generator/mutants.js';

/** Half are cut off, and half mutated. */
export function brokenVersionsOf(text, count, seed) {
  const ends = fc.sample(fc.noBias(fc.nat(text.length)), { seed, numRuns: count / 2 });
  return [...ends.map((end) => text.slice(0, end)), ...mutantsOf([text], count / 2, seed)];
}

function expectWithin(outer, inner) {
  const order = [outer.start, inner.start, inner.end, outer.end].map(
    ({ line, character }) => line * 1e6 + character,
  );
  expect(order).toEqual(order.toSorted((a, b) => a - b));
}

/** VS Code throws away an outline that breaks these. */
function expectNested(symbols, outer) {
  for (const { name, range, selectionRange, children } of symbols) {
    expect(name.trim()).not.toBe('');
    expectWithin(outer, range);
    expectWithin(range, selectionRange);
    expectNested(children, range);
  }
}

/** A request that fails rejects. Gives how many answers were not empty. */
export async function askEverything(editor, uri, text, places, seed) {
  editor.write(uri, text);
  const document = editor.documentOf(uri);
  const textDocument = { uri };
  const whole = { start: document.positionAt(0), end: document.positionAt(text.length) };
  const ask = (method, more) =>
    editor.request(`textDocument/${method}`, { textDocument, ...more }).catch((error) => {
      if (method === 'prepareRename' && error.code === LSPErrorCodes.RequestFailed) return null;
      throw new Error(`${error.message}\n${JSON.stringify(more)}\n${text}`);
    });

  for (const { range } of await editor.diagnostics(uri)) expectWithin(whole, range);
  expectNested(await ask('documentSymbol'), whole);
  await ask('formatting', { options: { tabSize: 2, insertSpaces: true } });
  await ask('codeAction', { range: whole, context: { diagnostics: [] } });
  let answered = 0;
  const offsets = fc.sample(fc.noBias(fc.nat(text.length)), { seed, numRuns: places - 1 });
  for (const position of [...offsets, text.length].map((one) => document.positionAt(one))) {
    const at = { position, context: { includeDeclaration: true } };
    const hover = await ask('hover', at);
    if (hover) expectWithin(hover.range, { start: position, end: position });
    await ask('prepareRename', at);
    const lists = [await ask('definition', at), await ask('references', at)];
    answered += [...lists, await ask('completion', { position })].filter(
      (one) => one?.length,
    ).length;
  }
  return answered;
}
