/** Calls are numbered in laps of this many: the count of two-digit endings that are neither round nor 01. */
export const LAP = 89;

/** The state of generating one call's values. */
export class Draw {
  /** A call number for values that belong to no call. */
  static readonly SPARE = LAP - 1;

  readonly n: number;
  /** Every free value in the call so far. */
  readonly used = new Set<unknown>();
  /** What is left of the number that picks enum values and union members; 0 picks the first of each. */
  turn = 0;
  readonly #counts = new Map<string, number>();

  constructor(n: number) {
    this.n = n;
  }

  /** 0 the first time that a kind of value is asked for, then 1, and so on. */
  next(kind: string): number {
    const count = this.#counts.get(kind) ?? 0;
    this.#counts.set(kind, count + 1);
    return count;
  }

  /** A number that no other call gets, while no call past the first lap takes more than `perCall` of this kind. */
  serial(kind: string, perCall: number): number {
    return (Math.floor(this.n / LAP) * perCall + this.next(kind)) * LAP + (this.n % LAP);
  }

  /** Spends one digit of `turn`, so that successive turns go through every combination of picks. */
  pick<T>(options: T[]): T {
    const option = options[this.turn % options.length]!;
    this.turn = Math.floor(this.turn / options.length);
    return option;
  }
}
