// The text of a file that a user has chosen.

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
