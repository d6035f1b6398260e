// The settings that `ruleloom serve` and the site read from the environment.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMIT_NAMES } from '../../rooms/server/limits.js';
import { settingsIn } from '../../rooms/server/settings.js';

test('are read as people write them', () => {
  const settings = settingsIn({
    RULELOOM_ORIGINS: ' https://a.example/, http://localhost:5173 ',
    RULELOOM_TRUSTED_PROXIES: '1\r',
    RULELOOM_CSP: "default-src 'self';\n  img-src *",
    RULELOOM_LOG_LEVEL: 'WARN',
    RULELOOM_LOG_FORMAT: '',
    RULELOOM_LIMIT_CREATES_PER_HOUR: 'infinity',
    RULELOOM_LIMIT_STEP_WORK: '1_000',
    RULELOOM_LIMIT_STEP_SECONDS: '0.5',
  });
  expect(settings).toEqual({
    origins: ['https://a.example', 'http://localhost:5173'],
    trustedProxies: 1,
    contentSecurityPolicy: "default-src 'self'; img-src *",
    log: { level: 'warn' },
    limits: { createsPerHour: Infinity, stepWork: 1000, stepSeconds: 0.5 },
  });
  expect(settingsIn({ RULELOOM_CSP: 'Off' }).contentSecurityPolicy).toBe(false);
});

test.each([
  ['RULELOOM_ORIGINS', '*'],
  ['RULELOOM_TRUSTED_PROXIES', 'true'],
  ['RULELOOM_CSP', 'default-src ‘self’'],
  ['RULELOOM_LOG_LEVEL', 'loud'],
  ['RULELOOM_LIMIT_ROOMS', '-1'],
  ['RULELOOM_LIMIT_IDLE_DAYS', '0'],
  ['RULELOOM_LIMIT_ROOM', '1'],
])('%s=%s is refused by name', (name, text) => {
  expect(() => settingsIn({ [name]: text })).toThrow(new RegExp(`^${name} `));
});

test('the manual states every limit', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  expect(LIMIT_NAMES.filter((name) => !page.includes(`| \`${name}\` |`))).toEqual([]);
});
