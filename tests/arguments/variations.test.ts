import { expect, test } from "vitest";
import { z } from "zod";
import {
  choices,
  extremes,
  generate,
  MAX_VARIATIONS,
  numberFields,
  withSample,
} from "../../harness/sandbox/arguments/index.ts";
import { leaves, object } from "./validation.ts";

const order = z.toJSONSchema(
  z.object({
    id: z.string(),
    status: z.enum(["draft", "ready", "sent"]),
    note: z.string().nullable().optional(),
    lines: z.array(z.object({ quantity: z.int().min(1).max(500), gift: z.boolean().optional() })),
    payment: z.discriminatedUnion("type", [
      z.object({ type: z.literal("card"), payer: z.string() }),
      z.object({
        type: z.literal("wire"),
        payer: z.string(),
        bank: z.string(),
        fee: z.number(),
        speed: z.enum(["slow", "fast"]),
      }),
    ]),
  }),
);
const named = (list, name) => list.find((it) => it.name === name);

test("choices cover enums, booleans and branches at any depth", () => {
  expect(choices(order).map(({ name, field, value }) => [name, field, value])).toEqual([
    ['status = "ready"', "status", "ready"],
    ['status = "sent"', "status", "sent"],
    ['payment.type = "wire"', "payment.type", "wire"],
    ["lines.0.gift = true", "lines.0.gift", true],
    ['payment.type = "wire", payment.speed = "fast"', "payment.speed", "fast"],
  ]);
});

test("a choice changes its own field alone", () => {
  const args = generate(order, 2);
  const lines = [{ ...args.lines[0], gift: true }];
  expect(named(choices(order), "lines.0.gift = true").apply(args)).toEqual({ ...args, lines });
});

test("another branch keeps the fields that it shares, a sample's included", () => {
  const args = withSample(generate(order, 2), { payment: { payer: "Ada" } });
  expect(named(choices(order), 'payment.type = "wire"').apply(args).payment).toMatchObject({
    type: "wire",
    payer: "Ada",
  });
});

test("values that a variation adds belong to its call alone", () => {
  const wire = named(choices(order), 'payment.type = "wire"');
  const several = named(extremes(order), "lines with several items");
  const made = Array.from({ length: 41 }, (_, n) => several.apply(wire.apply(withSample(generate(order, n), {}))));
  const free = leaves(made).filter((value) => ![false, "draft", "wire", "slow"].includes(value));
  expect(free).toHaveLength(41 * 8);
  expect(new Set(free).size).toBe(free.length);
});

test("where calls take turns through an enum, its first value is a choice too", () => {
  expect(choices(object({ agent: { enum: ["a", "b"] } })).map((it) => it.value)).toEqual(["a", "b"]);
});

test("a long enum does not crowd out other fields", () => {
  const list = choices(
    object({ id: { type: "string" }, country: { enum: [...Array(900).keys()] }, force: { type: "boolean" } }),
  );
  expect(list).toHaveLength(MAX_VARIATIONS);
  expect(list.at(-1).name).toBe("force = true");
});

test("extremes", () => {
  expect(extremes(order).map((it) => it.name)).toEqual([
    "all optional fields left out",
    "note left out",
    "lines with several items",
    "note = null",
    "lines.0.quantity = 1",
    "lines.0.quantity = 500",
    "lines.0.gift left out",
    ...[-1e9, 0, 1, 1e9].map((fee) => `payment.type = "wire", payment.fee = ${fee}`),
  ]);
  const { note: _, ...args } = generate(order, 0);
  expect(extremes(order)[0].apply(generate(order, 0))).toEqual({
    ...args,
    lines: [{ quantity: args.lines[0].quantity }],
  });
});

test("number fields have finite ranges, and set only valid numbers", () => {
  const [quantity, fee] = numberFields(order);
  expect([quantity, fee]).toMatchObject([
    { field: "lines.0.quantity", min: 1, max: 500, integer: true },
    { field: "payment.fee", min: 0, max: 1e9, integer: false },
  ]);
  const args = generate(order, 0);
  expect([-4, 20.5, 900].map((value) => quantity.set(args, value).lines[0].quantity)).toEqual([1, 21, 500]);
  expect(fee.set(args, 49.99).payment).toMatchObject({ type: "wire", fee: 49.99 });
});
