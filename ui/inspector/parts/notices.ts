// The look of the bands that bring news across the top: `.notice`, which may be `.bad` or `.odd`.

import { css } from 'lit';

export const notices = css`
  .notice {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: calc(var(--control) + 9px);
    padding: 4px 6px 4px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--tint);
    overflow-wrap: anywhere;
  }
  .notice.bad {
    background: var(--rose);
  }
  .notice.bad > .icon {
    color: var(--danger);
  }
  .notice.odd {
    background: var(--amber);
  }
  .notice.odd > .icon {
    color: var(--highlight);
  }
`;
