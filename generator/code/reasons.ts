// Makes TypeScript of the reason in `else "…"` and `refuse "…"`.

import { Rewritten } from './rewritten.js';
import { tokensOf } from './tokens.js';

/** The text between a reason's quotes, as a template literal. */
export function fromReason(text: string): Rewritten {
  const result = new Rewritten();
  result.insert('`', 0);
  for (let index = 0; index < text.length;) {
    let piece = text[index] === '\\' ? text.slice(index, index + 2) : text[index]!;
    if (text.startsWith('${', index)) {
      let depth = 0;
      const last = tokensOf(text.slice(index + 1)).find(
        (token) => (depth += token.text === '{' ? 1 : token.text === '}' ? -1 : 0) === 0,
      );
      piece = text.slice(index, last ? index + last.start + 2 : undefined);
    }
    // A backslash that starts no escape is meant as itself.
    const isStray =
      piece[0] === '\\' && !/^\\([\\"'`$ntr]|u[\da-f]{4}|u\{)/i.test(text.slice(index));
    if (piece === '`' || isStray) result.insert('\\', index);
    if (isStray) piece = '\\';
    if (piece === '\\"') result.copy('"', index + 1);
    else result.copy(piece, index);
    index += piece.length;
  }
  result.insert('`', text.length);
  return result;
}
