// Draws a link as a QR code.

import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** The margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** The bytes that the largest code holds, with medium error correction. */
const CAPACITY = 2331;

/** Dark on light in any theme, since some cameras read no other. Null if the link does not fit. */
export function qrCode(link: string, label: string): TemplateResult | null {
  if (link.length > CAPACITY) return null;
  const { size, data } = encode(link, { ecc: 'M', border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return html`<svg
    class="qr"
    part="qr-code"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${modules.join('')} fill="#000" />
  </svg>`;
}
