/** A schema with its references and combinators worked out: a finite tree of what can be generated. */
export type Shape = FixedShape | StringShape | NumberShape | ArrayShape | ObjectShape | UnionShape;

/** An enum, a const, a boolean or null. The first value is the typical one. */
export interface FixedShape {
  kind: "fixed";
  values: unknown[];
}

export interface StringShape {
  kind: "string";
  min: number;
  max: number;
  patterns: RegExp[];
  /** The schema's format, or else the one that the field's name suggests. */
  format: string | undefined;
}

export interface NumberShape {
  kind: "number";
  /** Both inclusive and valid themselves, or infinite. */
  min: number;
  max: number;
  integer: boolean;
  multipleOf: number | undefined;
}

export interface ArrayShape {
  kind: "array";
  prefix: Shape[];
  rest: Shape | undefined;
  min: number;
  max: number;
  unique: boolean;
}

export interface ObjectShape {
  kind: "object";
  fields: { name: string; shape: Shape; required: boolean }[];
}

/** Two or more members, the typical one first and null last. */
export interface UnionShape {
  kind: "union";
  members: Shape[];
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

export const itemAt = (shape: ArrayShape, index: number): Shape | undefined => shape.prefix[index] ?? shape.rest;

/** How many items a generated array has. */
export const typicalLength = (shape: ArrayShape): number =>
  Math.min(shape.max, Math.max(shape.min, shape.prefix.length, 1));

/** Whether a value belongs to a shape. Formats and unknown keys are not looked at. */
export function fits(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case "fixed":
      return shape.values.some((member) => sameJson(member, value));
    case "string":
      return (
        typeof value === "string" &&
        value.length >= shape.min &&
        value.length <= shape.max &&
        shape.patterns.every((pattern) => pattern.test(value))
      );
    case "number":
      return (
        typeof value === "number" &&
        value >= shape.min &&
        value <= shape.max &&
        (!shape.integer || Number.isInteger(value)) &&
        (!shape.multipleOf || Number.isInteger(value / shape.multipleOf))
      );
    case "array":
      return (
        Array.isArray(value) &&
        value.length >= shape.min &&
        value.length <= shape.max &&
        value.every((item, index) => fits(itemAt(shape, index)!, item))
      );
    case "object":
      return (
        isRecord(value) &&
        shape.fields.every((field) =>
          Object.hasOwn(value, field.name) ? fits(field.shape, value[field.name]) : !field.required,
        )
      );
    case "union":
      return shape.members.some((member) => fits(member, value));
  }
}
