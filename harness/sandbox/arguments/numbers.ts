import { type Draw, LAP } from "./draw.ts";
import { fits, type NumberShape } from "./shape.ts";

/** 99 down to 2, without the tens. A call's numbers all share one ending, so no other call's can equal them. */
const ENDINGS = Array.from({ length: 98 }, (_, index) => 99 - index).filter((ending) => ending % 10 !== 0);
/** Where numbers with no maximum start. */
const TYPICAL = 3000;
/** How far apart two fields start in a range that has no room for endings. */
const FIELD_GAP = 41;
const HUNDREDS_PER_LAP = 8;

const times = (units: number, step: number): number =>
  (Number.isInteger(step) ? units * step : Number((units * step).toPrecision(15))) + 0;

/** The first number from `value` on, going in `direction`, that is whole and a multiple where it must be. */
export function nearestValid(shape: NumberShape, value: number, direction: 1 | -1): number {
  const step = shape.multipleOf ?? (shape.integer ? 1 : 0);
  if (!step) return value;
  const start = Math.round(value / step);
  // Validators divide in floating point, so some true multiples of a fraction fail them.
  for (let offset = 0; offset < 1000; offset++) {
    const candidate = times(start + direction * offset, step) || 0;
    if ((candidate - value) * direction >= 0 && fits(shape, candidate)) return candidate;
  }
  return NaN;
}

/** A shape's usable values, as whole numbers of `step` from `low` to `high`. */
interface Grid {
  step: number;
  low: number;
  high: number;
  ranked?: number[];
}

const grids = new WeakMap<NumberShape, Grid>();

function gridOf(shape: NumberShape): Grid {
  const { min, max, multipleOf, integer } = shape;
  const floor = max > (integer ? 1 : 0) ? Math.max(min, 0) : min;
  const finest = multipleOf ?? (integer ? 1 : 0.01);
  const whole = finest < 1 && Number.isInteger(1 / finest) && (integer || max - floor >= 99);
  const step = whole ? 1 : finest;
  return { step, low: Math.ceil(floor / step - 1e-9), high: Math.floor(max / step + 1e-9) };
}

/** A number that is large for its range and, where the range has room, belongs to this call and field alone. */
export function drawNumber(shape: NumberShape, draw: Draw): number {
  let grid = grids.get(shape);
  if (!grid) grids.set(shape, (grid = gridOf(shape)));
  const value = (grid.high - grid.low >= 97 ? byEnding(shape, grid, draw) : undefined) ?? byRank(shape, grid, draw);
  if (shape.min < shape.max) draw.used.add(value);
  return value;
}

function byEnding(shape: NumberShape, { step, low, high }: Grid, draw: Draw): number | undefined {
  const ending = ENDINGS[draw.n % LAP]!;
  const lap = Math.floor(draw.n / LAP) * HUNDREDS_PER_LAP;
  const open = high === Infinity;
  const first = open
    ? Math.max(Math.floor(TYPICAL / step / 100), Math.ceil(low / 100)) + lap
    : Math.floor((high - ending) / 100) - (lap % Math.max(1, Math.floor((high - low) / 200)));
  // Resumes where the last field with the same range stopped.
  const range = `${step} ${first} ${open}`;
  for (let tries = 0; tries < 200; tries++) {
    const units = (first + draw.next(range) * (open ? 1 : -1)) * 100 + ending;
    if (units < low) break;
    const value = times(units, step);
    if (!draw.used.has(value) && fits(shape, value)) return value;
  }
  return undefined;
}

function byRank(shape: NumberShape, grid: Grid, draw: Draw): number {
  const ranked = (grid.ranked ??= rank(shape, grid));
  const gap = ranked.length % FIELD_GAP === 0 ? 1 : FIELD_GAP;
  const at = (field: number) => ranked[(draw.n + field * gap) % ranked.length]!;
  for (let field = 0; field < ranked.length; field++) if (!draw.used.has(at(field))) return at(field);
  return at(0);
}

/** The top of the range, largest first and round values last. It holds 0 or 1 only if there is nothing else. */
function rank(shape: NumberShape, { step, low, high }: Grid): number[] {
  const top = Math.min(high, Math.max(low, 0) + TYPICAL);
  const units = Array.from({ length: Math.min(top - low + 1, 400) }, (_, index) => top - index);
  const valid = units
    .sort((a, b) => Number(a % 10 === 0) - Number(b % 10 === 0))
    .map((unit) => times(unit, step))
    .filter((value) => fits(shape, value));
  const telling = valid.filter((value) => value !== 0 && value !== 1);
  return telling.length > 0 ? telling : [valid.includes(1) ? 1 : Number.isFinite(shape.max) ? shape.max : shape.min];
}
