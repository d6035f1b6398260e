// A save that comes back as a file.

import { messageOf } from '../../../runtime/values/message.js';
import { decoded } from '../../base/decoded.js';
import type { Obstacle } from './format.js';
import type { Keeper } from './keeper.js';

export const LARGEST_MEGABYTES = 256;

export interface OfferedFile {
  readonly name: string;
  readonly text: string;
  readonly obstacle: Obstacle | { readonly kind: 'tooLarge'; readonly reasons?: undefined } | null;
}

/** Null if the user chooses none. */
export function chooseFile(owner: Document): Promise<File | null> {
  const input = owner.createElement('input');
  input.type = 'file';
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] ?? null);
    input.click();
  });
}

export async function readSave(file: File, keeper: Keeper): Promise<OfferedFile> {
  const { name, size } = file;
  if (size > LARGEST_MEGABYTES * 2 ** 20) return { name, text: '', obstacle: { kind: 'tooLarge' } };
  try {
    const text = decoded(new Uint8Array(await file.arrayBuffer()));
    return { name, text, obstacle: keeper.examine(text) };
  } catch (error) {
    const reasons = [messageOf(error)];
    return { name, text: '', obstacle: { kind: 'damaged', reasons, fitsInPart: false } };
  }
}
