import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import { canaryRow } from "../canary.ts";
import { entryKinds } from "../config.ts";
import { routes } from "../route.ts";
import { SetupError } from "../setup-error.ts";

/** The nearest of some names, as a suggestion, if it is near enough to be what was meant. */
export function didYouMean(name: string, names: string[]): string {
  const near = names.length > 0 ? closest(name, names) : undefined;
  const close = near && (distance(name.toLowerCase(), near.toLowerCase()) <= name.length / 2 || near.includes(name));
  return close ? ` Did you mean "${near}"?` : "";
}

function object<Shape extends z.ZodRawShape>(shape: Shape, expected = "an object") {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys
            .map((key) => `unknown key "${key}".${didYouMean(key, known) || ` The keys are ${known.join(", ")}.`}`)
            .join(" ")
        : `expected ${expected}`,
  });
}

const isFunction = (value: unknown): value is { $function: string } =>
  typeof value === "object" && value !== null && "$function" in value;
const fn = z.custom<{ $function: string }>(isFunction, "expected a function");
const record = <Value extends z.ZodType>(value: Value, expected: string) =>
  z
    .custom((given) => !isFunction(given), `expected ${expected}`)
    .pipe(z.record(z.string(), value, `expected ${expected}`));
const given = z.custom((value) => value !== undefined, "is missing");

const app = object(
  {
    entry: z.string('expected "./file.ts#export"').min(1),
    kind: z.enum(entryKinds).optional(),
    exposed: z.boolean().optional(),
    input: fn.optional(),
    options: record(z.unknown(), "an object").optional(),
    reply: z.union([z.string(), fn], "expected a string or a function").optional(),
    answers: object({ approve: given, deny: given }, "{ approve, deny }").optional(),
    request: fn.optional(),
    pending: fn.optional(),
    oneAtATime: z.boolean().optional(),
    run: fn.optional(),
    start: fn.optional(),
    answer: fn.optional(),
  },
  '{ entry: "./file.ts#export" }',
)
  .refine(({ start, answer }) => !start === !answer, "`start` and `answer` go together; give both")
  .refine(({ run, start }) => !(run && start), "give `run`, or else `start` and `answer`, but not all three");

const effect = z.union(
  [z.string().regex(/^\s*[a-z]+\s+\S+\s*$/i, 'expected a method and a path, as in "POST */refunds"'), fn],
  'expected a method and a path, as in "POST */refunds", or a function',
);

const action = z.preprocess(
  (value) => (typeof value === "string" ? { expect: value } : value),
  object(
    {
      expect: z.enum(["approval", "deny"], 'expected "approval" or "deny"'),
      samples: z.array(record(z.unknown(), "an object of arguments"), "expected a list of arguments").optional(),
      exempt: fn.optional(),
      effect: effect.optional(),
    },
    '"approval", "deny" or { expect }',
  ),
);

const nonEmpty = (entries: object): boolean => Object.keys(entries).length > 0;
const ownRoute = z
  .string()
  .regex(/^[\w-]+$/, "expected a name of letters, digits and dashes")
  .refine((route) => !(routes as readonly string[]).includes(route), "is the name of a built-in route");

const config = object(
  {
    apps: record(app, '{ main: { entry: "./file.ts#export" } }')
      .refine(nonEmpty, "list at least one app")
      .refine(
        (apps) => Object.keys(apps).every((name) => /^[^/]+$/.test(name)),
        "an app's name cannot be empty or hold a slash",
      ),
    actions: record(action, '{ tool_name: "approval" }')
      .refine(nonEmpty, 'designate at least one tool, as in { refund: "approval" }')
      .refine((actions) => !(canaryRow in actions), `"${canaryRow}" is the name of the canary's own row`),
    env: z
      .union(
        [fn, z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))],
        "expected strings by name, or a function",
      )
      .optional(),
    handlers: fn.optional(),
    modules: record(
      z.union([z.string(), record(z.unknown(), "exports")], "expected a file or an object of exports"),
      "an object",
    ).optional(),
    allow: object({ addons: z.boolean().optional() }).optional(),
    scenarios: z.array(z.looseObject({ route: ownRoute, drive: fn })).optional(),
    adapters: z
      .array(
        z.looseObject({
          name: z.string(),
          packages: z.record(z.string(), z.string()),
          detect: fn,
          fixes: z.looseObject({}),
        }),
      )
      .optional(),
  },
  "`export default { apps, actions }`",
);

export type CheckedConfig = z.infer<typeof config>;

/** Checks the JSON form of a config, as the sandbox described it. */
export function checkConfig(described: unknown, file: string): CheckedConfig {
  const checked = config.safeParse(described);
  if (checked.success) return checked.data;
  const lines = checked.error.issues.map(
    ({ path, message }) => `  ${path.join(".") || "the default export"}: ${message}`,
  );
  throw new SetupError(`${file} is not a valid config:\n${lines.join("\n")}`);
}
