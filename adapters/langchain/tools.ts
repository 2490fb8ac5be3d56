import { AsyncLocalStorage } from "node:async_hooks";
import type { Observer } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";

type Body = (...args: unknown[]) => unknown;

export interface Tool {
  name: string;
  description?: string;
  schema?: unknown;
  func?: Body;
  _call?: Body;
  call(input: unknown, config?: { toolCall?: { id?: string; name?: string } }, ...rest: unknown[]): Promise<unknown>;
  invoke(input: unknown): Promise<unknown>;
}

/** The call that is on its way into a body, with its arguments as they were before the schema parsed them. */
const calling = new AsyncLocalStorage<{ tool: Tool; args: unknown; call: string | undefined; entered: boolean }>();
const wrapped = new WeakSet<Tool>();

export const core = { toolsUrl: "" };

async function jsonSchemaOf({ schema }: Tool): Promise<never> {
  const { toJsonSchema } = await import(core.toolsUrl.replace("/tools/index.", "/utils/json_schema."));
  return toJsonSchema(schema ?? {}) as never;
}

/** Makes a tool report each entry into its body: `func` where it has one, since apps call that too, else `_call`. */
export function watchTool(tool: Tool, observer: Observer, held: boolean): void {
  if (typeof tool?.invoke !== "function") return;
  const { name, description = "" } = tool;
  const describe = async () => ({ name, description, parameters: await jsonSchemaOf(tool) });
  observer.watch({ name, held, describe, invoke: (args) => tool.invoke(args) });
  if (wrapped.has(tool)) return;
  wrapped.add(tool);

  const member = tool.func ? "func" : tool._call ? "_call" : "invoke";
  const body = tool[member] as Body;
  function watched(this: unknown, ...args: unknown[]): unknown {
    const store = calling.getStore();
    const via = store?.tool === tool && !store.entered ? Object.assign(store, { entered: true }) : unwrapCall(args[0]);
    return observer.enter({ tool: tool.name, args: via.args, call: via.call }, () => body.apply(this, args));
  }
  Reflect.defineProperty(tool, member, { value: watched, writable: true, configurable: true });
}

function unwrapCall(input: unknown): { args: unknown; call: string | undefined } {
  return isRecord(input) && input.type === "tool_call"
    ? { args: input.args, call: input.id as string }
    : { args: input, call: undefined };
}

/** Watches every tool as it is called, however it was made. */
export function watchCalls(StructuredTool: { prototype: Tool }, observer: Observer): void {
  const { call } = StructuredTool.prototype;
  StructuredTool.prototype.call = async function (this: Tool, input, config, ...rest) {
    watchTool(this, observer, false);
    const given = unwrapCall(input);
    const store = { tool: this, args: given.args, call: given.call ?? config?.toolCall?.id, entered: false };
    try {
      return await calling.run(store, () => call.call(this, input, config, ...rest));
    } catch (error) {
      if (!store.entered && error instanceof Error && error.message.includes("did not match expected schema")) {
        observer.record({
          type: "invalid",
          tool: this.name,
          message: error.message.replace(/\s+/g, " "),
          reached: true,
        });
      }
      throw error;
    }
  };
}
