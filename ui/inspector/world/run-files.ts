// Saves a run as a file, and opens one.

import { decoded } from '../../base/decoded.js';
import { windowOf } from '../parts/answer.js';
import type { Visit } from './visit.js';

const LARGEST_MEGABYTES = 256;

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
