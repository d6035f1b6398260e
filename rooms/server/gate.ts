// Holds each address to its share of attempts.

import type { IncomingMessage } from 'node:http';
import { clientOf } from './addresses.js';
import { Allowances, type Allowance } from './allowance.js';
import { TooMany } from './faults.js';
import type { Limits } from './limits.js';
import type { Log } from './log.js';

const MINUTE = 60;
const HOUR = 3600;

const EXCESSES = {
  createsPerHour: 'Too many rooms have been made from your network',
  attemptsPerMinute: 'Too many requests have come from your network',
  wrongCodesPerMinute: 'Too many wrong codes have been tried from your network',
};

type Counted = keyof typeof EXCESSES;

function allowances(count: number, seconds: number, periodsSaved = 1): Allowances {
  // A rate of less than one in each period must still come to one in the end.
  const burst = count > 0 ? Math.max(1, count * periodsSaved) : 0;
  return new Allowances({ perSecond: count / seconds, burst });
}

export class Gate {
  readonly #trustedProxies: number;
  readonly #log: Log;
  readonly #allowances: Record<Counted, Allowances>;
  readonly #reports = allowances(1, MINUTE);
  #hasMetProxy = false;

  constructor(limits: Required<Limits>, trustedProxies: number, log: Log) {
    this.#trustedProxies = trustedProxies;
    this.#log = log;
    this.#allowances = {
      createsPerHour: allowances(limits.createsPerHour, HOUR),
      attemptsPerMinute: allowances(limits.attemptsPerMinute, MINUTE),
      wrongCodesPerMinute: allowances(limits.wrongCodesPerMinute, MINUTE, 10),
    };
  }

  addressOf(request: IncomingMessage): string {
    if (!this.#hasMetProxy && this.#trustedProxies === 0 && 'x-forwarded-for' in request.headers) {
      this.#hasMetProxy = true;
      const message = "A proxy is not trusted, so all its clients share one address's limits";
      this.#log.write('warn', 'untrusted-proxy', { message });
    }
    return clientOf(request, this.#trustedProxies);
  }

  /** Counts one, or gives the refusal if the address has had its share. */
  count(limit: Counted, address: string): TooMany | null {
    const allowance = this.#allowances[limit].of(address);
    return allowance.spend() ? null : this.#refusal(limit, address, allowance);
  }

  /**
   * The refusal for an address that has tried too many wrong codes. It must be given for a right
   * code too, or the guessing could go on. So ask once the room has been sought, since many
   * guesses may be under way at once.
   */
  countCode(address: string, isRight: boolean): TooMany | null {
    if (!isRight) return this.count('wrongCodesPerMinute', address);
    const allowance = this.#allowances.wrongCodesPerMinute.of(address);
    return allowance.wait > 0 ? this.#refusal('wrongCodesPerMinute', address, allowance) : null;
  }

  /** Tells the operator, at most once a minute for each address and limit. */
  report(limit: keyof Limits, address: string): void {
    if (!this.#reports.of(`${limit} ${address}`).spend()) return;
    this.#log.write('warn', 'limit-reached', { limit, address });
  }

  #refusal(limit: Counted, address: string, { wait }: Allowance): TooMany {
    this.report(limit, address);
    return new TooMany(EXCESSES[limit], Math.min(Math.max(1, Math.ceil(wait)), HOUR));
  }
}
