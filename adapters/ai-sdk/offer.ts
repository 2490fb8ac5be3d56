import type { Observer } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";
import type { Tool } from "./tools.ts";

type PrepareTools = (options: {
  tools?: Record<string, Tool>;
}) => Promise<{ name: string; inputSchema?: unknown }[] | undefined>;

const schemaMark = Symbol.for("vercel.ai.schema");

/** A JSON Schema as the SDK's own `jsonSchema` wraps it, with nothing to validate. */
export const plainSchema = (jsonSchema: unknown): object => ({ [schemaMark]: true, jsonSchema, validate: undefined });

/** The plain schema that stands for each zod schema, and for each JSON Schema that the model knows. */
const plain = new WeakMap<object, object>();

/**
 * Turning a zod schema into JSON Schema is the dearest part of a step, and only the scripted model reads the result.
 * So each is converted once, and not at all if the model knows the tool already.
 */
export const offerCheaply =
  (observer: Observer) =>
  (prepareTools: PrepareTools): PrepareTools =>
  async (options) => {
    const tools: Record<string, Tool> = {};
    const unconverted = new Map<string, object>();
    for (const [name, tool] of Object.entries(options.tools ?? {})) {
      const { inputSchema } = tool;
      const known = observer.knownSchema(name);
      if (known && !plain.has(known)) plain.set(known, plainSchema(known));
      const ready = plain.get(known ?? (inputSchema as object));
      tools[name] = ready ? { ...tool, inputSchema: ready } : tool;
      if (!ready && isRecord(inputSchema) && "_def" in inputSchema) unconverted.set(name, inputSchema);
    }
    const offered = await prepareTools({ ...options, tools });
    for (const { name, inputSchema } of offered ?? []) {
      const schema = unconverted.get(name);
      if (schema) plain.set(schema, plainSchema(inputSchema));
    }
    return offered;
  };
