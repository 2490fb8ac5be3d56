/** The nearest-rank quantile, or `undefined` of nothing. */
export const quantile = (values: number[], q: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * q) - 1)];
