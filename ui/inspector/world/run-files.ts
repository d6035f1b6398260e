// Saves a run as a file, and opens one.

import { windowOf } from '../parts/answer.js';
import type { Visit } from './visit.js';

const LARGEST_MEGABYTES = 256;

/** Editors and shells on Windows save UTF-16, with a byte order mark or without. */
export function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) encoding = 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not text in UTF-8 or UTF-16');
  }
}

export function importRun(visit: Visit, file: File): void {
  void visit.act(async (probe) => {
    if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
      throw new Error(`It is larger than ${LARGEST_MEGABYTES} MB`);
    }
    await probe.importRun(decoded(new Uint8Array(await file.arrayBuffer())));
  }, `${file.name} was not imported. `);
}

export function exportRun(visit: Visit, from: Element): void {
  const name = visit.status.name.replace(/[^\p{L}\p{N}_-]+/gu, '-').replace(/^-|-$/g, '');
  void visit.act(async (probe) => {
    const text = await probe.exportRun();
    const anchor = from.ownerDocument.createElement('a');
    anchor.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    anchor.download = `${name || 'world'}.run.json`;
    anchor.click();
    windowOf(from).setTimeout(() => URL.revokeObjectURL(anchor.href));
  }, 'The run was not exported. ');
}
