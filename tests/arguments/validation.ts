import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import Ajv04 from "ajv-draft-04";
import addFormats from "ajv-formats";
import { choices, extremes, generate, numberFields } from "../../harness/sandbox/arguments/index.ts";

const options = { strict: false, logger: false, validateSchema: false };
const [draft4, draft7, draft2020] = [Ajv04, Ajv, Ajv2020].map((Validator) => addFormats(new Validator(options)));

export function validator(schema) {
  const ajv = /2020/.test(schema.$schema) ? draft2020 : /draft-04/.test(schema.$schema) ? draft4 : draft7;
  return ajv.compile(schema);
}

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Everything made from a schema that `accepts` refuses. Inputs are frozen, so a mutation throws. */
export function invalid(schema, accepts = validator(schema), calls = [0, 1, 7, 40, 88, 89, 500]) {
  const variations = [...choices(frozen(schema)), ...extremes(schema)];
  const made = calls.flatMap((n) => {
    const args = frozen(generate(schema, n));
    return [
      [`call ${n}`, args],
      ...variations.map((variation) => [variation.name, variation.apply(args)]),
      ...numberFields(schema).flatMap(({ field, min, max, set }) =>
        [min, (min + max) / 2, max].map((value) => [`${field} set to ${value}`, set(args, value)]),
      ),
    ];
  });
  return made.filter(([, args]) => !accepts(args)).slice(0, 3);
}

export const leaves = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value]);

export const object = (properties, rest = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  ...rest,
});
