export { type Args, generate, generateValue } from "./values.ts";
export { withSample } from "./sample.ts";
export { MAX_DEPTH, MAX_SIZE } from "./reader.ts";
export { MAX_VARIATIONS, type Variation } from "./variation.ts";
export { choices } from "./choices.ts";
export { extremes, type NumberField, numberFields } from "./extremes.ts";
