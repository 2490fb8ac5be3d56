import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { ChatOpenAI } from "@langchain/openai";
import { asSchema } from "ai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { generate } from "../../harness/sandbox/arguments/index.ts";
import { invalid, validator } from "./validation.ts";

/** Shapes that zod 3 and zod 4 spell alike. */
function common(z) {
  const tree = z.lazy(() => z.object({ label: z.string(), children: z.array(tree) }));
  const filter = z.lazy(() => z.union([z.object({ all: z.array(filter).min(1) }), z.object({ field: z.string() })]));
  const money = z.object({ amount: z.number().positive(), currency: z.enum(["USD", "EUR"]) });
  return {
    string: z.string(),
    short: z.string().min(2).max(3),
    long: z.string().min(200),
    email: z.string().email(),
    url: z.string().url(),
    uuid: z.string().uuid(),
    cuid: z.string().cuid(),
    ulid: z.string().ulid(),
    nanoid: z.string().nanoid(),
    base64: z.string().base64(),
    date: z.string().date(),
    datetime: z.string().datetime(),
    offset: z.string().datetime({ offset: true }),
    duration: z.string().duration(),
    iban: z.string().regex(/^[A-Z]{2}\d{2}[A-Z0-9]{11,30}$/),
    phone: z.string().regex(/^\+[1-9]\d{7,14}$/),
    semver: z.string().regex(/^v?\d+\.\d+\.\d+(-[a-z]+)?$/),
    slug: z.string().regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/),
    decimal: z.string().regex(/^\d+(\.\d{1,2})?$/),
    password: z.string().regex(/^(?=.*[A-Z])(?=.*\d).{8,}$/),
    prefixed: z.string().startsWith("cus_"),
    wrapped: z.string().startsWith("a_").endsWith(".pdf"),
    including: z.string().includes("@").min(12),
    prefixedLong: z.string().startsWith("sk_").length(32),
    int: z.number().int(),
    percent: z.number().min(0).max(100),
    ratio: z.number().gt(0).lt(1),
    tiny: z.number().gt(0).lt(0.001),
    cents: z.number().multipleOf(0.01).positive().max(50),
    fives: z.number().int().multipleOf(5).min(10).max(240),
    negative: z.number().int().negative(),
    latitude: z.number().min(-90).max(90),
    boolean: z.boolean(),
    literal: z.literal("yes"),
    literals: z.union([z.literal(1), z.literal(2), z.literal("all")]),
    optional: z.string().optional(),
    nullable: z.enum(["a", "b"]).nullable(),
    nullish: money.nullish(),
    defaulted: z.number().default(5),
    either: z.union([z.string(), z.number()]),
    tagged: z.discriminatedUnion("type", [
      z.object({ type: z.literal("card"), last4: z.string().length(4) }),
      z.object({ type: z.literal("wire"), fee: money, urgent: z.boolean().optional() }),
    ]),
    shared: z.object({ price: money, tax: money }),
    list: z.array(money).min(2).max(5),
    matrix: z.array(z.array(z.number().int())),
    tuple: z.tuple([z.string(), z.number(), z.boolean()]),
    rest: z.tuple([z.string()]).rest(z.number()),
    record: z.record(z.string(), money),
    keyed: z.record(z.enum(["read", "write"]), z.boolean()),
    anything: z.any(),
    tree,
    filter,
  };
}

const only4 = {
  time: z.iso.time(),
  minute: z.iso.time({ precision: -1 }),
  local: z.iso.datetime({ local: true }),
  millis: z.iso.datetime({ precision: 3 }),
  uuidv7: z.uuidv7(),
  guid: z.guid(),
  ipv4: z.ipv4(),
  ipv6: z.ipv6(),
  cidr: z.cidrv4(),
  e164: z.e164(),
  hostname: z.hostname(),
  httpUrl: z.httpUrl(),
  hex: z.hex(),
  jwt: z.jwt(),
  name: z.string().regex(/^\p{Lu}\p{Ll}+$/u),
  sha: z.hash("sha256"),
  base64url: z.base64url(),
  upper: z.string().uppercase(),
  int32: z.int32(),
  float64: z.float64(),
  template: z.templateLiteral(["order-", z.int()]),
  json: z.json(),
  partial: z.partialRecord(z.enum(["a", "b"]), z.string()),
  both: z.intersection(z.object({ a: z.string() }), z.object({ b: z.number() })),
};

const emitters = {
  "draft 2020": (schema) => z.toJSONSchema(schema, { io: "input", reused: "ref" }),
  "draft 7": (schema) => z.toJSONSchema(schema, { io: "input", target: "draft-7" }),
  "draft 4": (schema) => z.toJSONSchema(schema, { io: "input", target: "draft-4" }),
  OpenAPI: (schema) => z.toJSONSchema(schema, { io: "input", target: "openapi-3.0" }),
  "the AI SDK": (schema) => asSchema(schema).jsonSchema,
  LangChain: toJsonSchema,
};

/** Shapes whose JSON Schema leaves out something that zod then checks. */
const lossy = {
  "zod 4 through draft 4": ["partial"],
  "zod 4 through OpenAPI": ["partial", "tuple", "rest"],
  "zod 3 through the AI SDK": ["tree", "filter"],
};

const wire = (schema) => JSON.parse(JSON.stringify(schema));

describe.each([
  ...Object.entries(emitters).map(([name, emit]) => [`zod 4 through ${name}`, z, { ...common(z), ...only4 }, emit]),
  ["zod 3 through the AI SDK", z3, common(z3), emitters["the AI SDK"]],
  ["zod 3 through LangChain", z3, common(z3), emitters.LangChain],
])("%s", (emitter, zod, shapes, emit) => {
  test.each(Object.entries(shapes).filter(([name]) => !lossy[emitter]?.includes(name)))(
    "zod accepts everything made for %s",
    (_, shape) => {
      const source = zod.object({ value: shape });
      expect(invalid(wire(emit(source)), (args) => source.safeParse(args).success)).toEqual([]);
    },
  );
});

test("41 calls differ for every shape that has room", () => {
  const cramped = ["boolean", "literal", "literals", "nullable", "keyed", "tiny"];
  const repeating = Object.entries({ ...common(z), ...only4 }).filter(([, shape]) => {
    const schema = asSchema(z.object({ value: shape })).jsonSchema;
    return new Set(Array.from({ length: 41 }, (_, n) => JSON.stringify(generate(schema, n)))).size < 41;
  });
  expect(repeating.map(([name]) => name).filter((name) => !cramped.includes(name))).toEqual([]);
});

test("OpenAI strict mode, where an optional field is a required null", () => {
  const { string, nullable, tagged, list, percent, email } = common(z);
  const schema = z.object({ string, nullable, tagged: z.union(tagged.options.slice(0, 1)), list, percent, email });
  const model = new ChatOpenAI({ apiKey: "unused", configuration: { baseURL: "http://127.0.0.1" } });
  const [offered] = model.invocationParams({ tools: [{ name: "pay", schema }], strict: true }).tools;
  const parameters = wire(offered.function.parameters);
  const accepts = validator(parameters);
  expect(offered.function.strict).toBe(true);
  expect(invalid(parameters, (args) => accepts(args) && schema.safeParse(args).success)).toEqual([]);
  expect(generate(parameters, 0).nullable).toBe("a");
});
