// Reads from the environment the settings that `ruleloom serve` and the site share.

import type { FrontOptions } from './front.js';
import { LIMIT_NAMES, type Limits } from './limits.js';
import { LOG_FORMATS, LOG_LEVELS, type LogOptions } from './log.js';
import { originIn } from './origins.js';

type Environment = Readonly<Record<string, string | undefined>>;

export type Settings = FrontOptions & LogOptions & { readonly limits: Partial<Limits> };

/** The message names the variable, and says what it must be. */
export class SettingFault extends Error {}

const LIMIT = 'RULELOOM_LIMIT_';

export function variableOf(limit: keyof Limits): string {
  return LIMIT + limit.replace(/[A-Z]/g, '_$&').toUpperCase();
}

/** Undefined if it is not set. `parse` gives that for text that will not do. */
function read<Value>(
  environment: Environment,
  name: string,
  expected: string,
  parse: (text: string) => Value | undefined,
): Value | undefined {
  const text = environment[name]?.trim();
  if (!text) return undefined;
  const value = parse(text);
  if (value !== undefined) return value;
  throw new SettingFault(`${name} must be ${expected}, not ${JSON.stringify(text)}.`);
}

function amountIn(text: string): number | undefined {
  if (/^infinity$/i.test(text)) return Infinity;
  return /^\d[\d_]*(\.\d+)?(e\d+)?$/i.test(text) ? Number(text.replaceAll('_', '')) : undefined;
}

function positiveIn(text: string): number | undefined {
  return amountIn(text) || undefined;
}

function originsIn(text: string): string[] | undefined {
  const origins = text.match(/[^\s,]+/g)?.map(originIn);
  return origins?.every((origin) => origin !== null) ? origins : undefined;
}

function policyIn(text: string): string | false | undefined {
  if (/^off$/i.test(text)) return false;
  return /^[\s!-~]+$/.test(text) ? text.replace(/\s+/g, ' ') : undefined;
}

function limitsIn(environment: Environment): Partial<Limits> {
  const known = LIMIT_NAMES.map(variableOf);
  const stranger = Object.keys(environment).find(
    (name) => name.startsWith(LIMIT) && !known.includes(name),
  );
  if (stranger) throw new SettingFault(`${stranger} is no limit. There are ${known.join(', ')}.`);
  const amountOf = (name: keyof Limits): number | undefined =>
    name === 'idleDays'
      ? read(environment, variableOf(name), 'a number above 0, or Infinity', positiveIn)
      : read(environment, variableOf(name), 'a number or Infinity', amountIn);
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, amountOf(name)]));
}

/** Throws a `SettingFault`. */
export function settingsIn(environment: Environment): Settings {
  const oneOf = <Word extends string>(name: string, words: readonly Word[]): Word | undefined =>
    read(environment, name, `one of ${words.join(', ')}`, (text) =>
      words.find((word) => word === text.toLowerCase()),
    );
  const addresses = 'addresses such as https://example.com, with commas between them';
  return {
    origins: read(environment, 'RULELOOM_ORIGINS', addresses, originsIn),
    trustedProxies: read(environment, 'RULELOOM_TRUSTED_PROXIES', 'how many there are', (text) =>
      /^\d{1,2}$/.test(text) ? Number(text) : undefined,
    ),
    contentSecurityPolicy: read(environment, 'RULELOOM_CSP', 'a policy or off', policyIn),
    log: {
      level: oneOf('RULELOOM_LOG_LEVEL', LOG_LEVELS) ?? 'info',
      format: oneOf('RULELOOM_LOG_FORMAT', LOG_FORMATS),
    },
    limits: limitsIn(environment),
  };
}
