// Exact decimal numbers, for money and the like.

export type DecimalLike = Decimal | string | number | bigint;

const NOTATION = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;
export const MOST_CHARACTERS = 10_000;

function powerOfTen(exponent: number): bigint {
  return 10n ** BigInt(exponent);
}

function divideHalfToEven(dividend: bigint, divisor: bigint): bigint {
  if (divisor < 0n) return divideHalfToEven(-dividend, -divisor);
  if (dividend < 0n) return -divideHalfToEven(-dividend, divisor);
  const quotient = dividend / divisor;
  const twiceTheRest = (dividend % divisor) * 2n;
  const roundsUp = twiceTheRest > divisor || (twiceTheRest === divisor && quotient % 2n === 1n);
  return roundsUp ? quotient + 1n : quotient;
}

/** An exact, immutable decimal number. It keeps its places: `0.10` stays `0.10`. */
export class Decimal {
  private readonly units: bigint;
  private readonly places: number;

  private constructor(units: bigint, places: number) {
    this.units = units;
    this.places = places;
    Object.freeze(this);
  }

  /** A number is read as it prints: `0.1` is exactly a tenth. */
  static of(value: DecimalLike): Decimal {
    if (value instanceof Decimal) return value;
    const text = String(value);
    const match = text.length > MOST_CHARACTERS ? null : NOTATION.exec(text);
    const [, sign = '', whole = '', fraction = '', exponent = '0'] = match ?? [];
    if (whole + fraction === '') {
      throw new RangeError(`${JSON.stringify(text.slice(0, 40))} is not a decimal number`);
    }
    const units = BigInt(sign + whole + fraction);
    const places = fraction.length - Number(exponent);
    return places < 0 ? new Decimal(units * powerOfTen(-places), 0) : new Decimal(units, places);
  }

  /** Whether two have the same value, or are both empty. It is the `==` of a model's code. */
  static equal(a: DecimalLike | null | undefined, b: DecimalLike | null | undefined): boolean {
    return a == null || b == null ? (a ?? b) == null : Decimal.of(a).equals(b);
  }

  plus(other: DecimalLike): Decimal {
    const addend = Decimal.of(other);
    const places = Math.max(this.places, addend.places);
    return new Decimal(this.unitsAt(places) + addend.unitsAt(places), places);
  }

  minus(other: DecimalLike): Decimal {
    return this.plus(Decimal.of(other).times(-1));
  }

  times(other: DecimalLike): Decimal {
    const factor = Decimal.of(other);
    return new Decimal(this.units * factor.units, this.places + factor.places);
  }

  /** Rounds to `places`, a half going to the even digit. */
  dividedBy(other: DecimalLike, places: number): Decimal {
    if (!Number.isInteger(places) || places < 0) {
      throw new RangeError(`The number of places must be a whole number from 0, not ${places}`);
    }
    const divisor = Decimal.of(other);
    const dividend = this.units * powerOfTen(divisor.places + places);
    return new Decimal(divideHalfToEven(dividend, divisor.units * powerOfTen(this.places)), places);
  }

  /** A half goes to the even digit. */
  round(places = 0): Decimal {
    return this.dividedBy(1, places);
  }

  /** -1, 0 or 1, as this is less than, equal to or greater than `other`. */
  compare(other: DecimalLike): -1 | 0 | 1 {
    const { units } = this.minus(other);
    if (units === 0n) return 0;
    return units < 0n ? -1 : 1;
  }

  equals(other: DecimalLike): boolean {
    return this.compare(other) === 0;
  }

  toNumber(): number {
    return Number(this.toString());
  }

  toString(): string {
    const sign = this.units < 0n ? '-' : '';
    const digits = String(sign ? -this.units : this.units).padStart(this.places + 1, '0');
    if (this.places === 0) return sign + digits;
    return `${sign}${digits.slice(0, -this.places)}.${digits.slice(-this.places)}`;
  }

  toJSON(): string {
    return this.toString();
  }

  /** `a + b` would join two texts or lose digits, silently, so it throws instead. */
  [Symbol.toPrimitive](hint: string): string | number {
    if (hint === 'string') return this.toString();
    if (hint === 'number') return this.toNumber();
    throw new TypeError('A Decimal has no + or ==. Use plus(), equals() or a template string.');
  }

  private unitsAt(places: number): bigint {
    return this.units * powerOfTen(places - this.places);
  }
}
