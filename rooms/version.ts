// Tells whether a client and a server speak one protocol about one model.

import { describeModel } from '../runtime/description/describe.js';
import type { Model } from '../runtime/model/model.js';
import { VIEW_FORMAT } from '../runtime/view/view.js';
import { PROTOCOL } from './protocol.js';

/** FNV-1a, since a page served over plain HTTP has no `crypto.subtle`. It guards no secret. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

/** Comments, spacing and the places of files make no difference. */
export function versionOf(model: Model): string {
  const { classes } = describeModel(model);
  const text = JSON.stringify(classes, (key, value: unknown) =>
    key === 'source' ? undefined : value,
  );
  return `${PROTOCOL}.${VIEW_FORMAT}.${digest(text)}`;
}
