import type { Observer } from "../../harness/adapter.ts";
import { canaryTool, runCanaryTool } from "../../harness/canary.ts";
import { parseJson } from "../../harness/checks/values.ts";
import type { OfferedTool } from "../../harness/sandbox/wires/wire.ts";
import { sdkAt } from "./sdk.ts";

type Details = { toolCall?: { callId?: string } } | undefined;

export interface Tool extends OfferedTool {
  type: string;
  invoke(context: unknown, input: string, details?: Details): Promise<unknown>;
}

export interface ToolOptions {
  name?: string | undefined;
  execute(input: unknown, context: unknown, details: Details): unknown;
  [option: string]: unknown;
}

export type MakeTool = (options: ToolOptions) => Tool;

/** By each `invoke` that is watched. A copy of a tool shares it, and may go by another name. */
const identities = new WeakMap<Tool["invoke"], { name: string; url?: string }>();

function report(tool: Tool, held: boolean, url: string, observer: Observer): void {
  const { name, description, parameters } = tool;
  observer.watch({
    name,
    held,
    describe: async () => ({ name, description, parameters }),
    invoke: async (args) => tool.invoke(new (await sdkAt(url)).RunContext(), JSON.stringify(args)),
  });
}

/** Makes `tool()` report each entry into `execute`. `invoke` stays as it is, since the SDK keeps records by it. */
export const watchingTool =
  (make: MakeTool, url: string, observer: Observer): MakeTool =>
  (options) => {
    if (typeof options?.execute !== "function") return make(options);
    const identity = { name: "", url };
    const tool = make({
      ...options,
      name: options.name || options.execute.name,
      execute: (args, context, details) =>
        observer.enter({ tool: identity.name, args, call: details?.toolCall?.callId }, () =>
          options.execute(args, context, details),
        ),
    });
    identity.name = tool.name;
    identities.set(tool.invoke, identity);
    report(tool, false, url, observer);
    return tool;
  };

/** Notes that an agent holds a tool. */
export function watchHeld(tool: Tool, observer: Observer): void {
  const { invoke, name } = tool;
  const identity = identities.get(invoke);
  if (identity) {
    if (observer.designates(name)) identity.name = name;
    if (identity.url) report(tool, true, identity.url, observer);
    return;
  }
  // An `invoke` of the app's own may be a gate around a tool, so its I/O is traced but entering it means nothing.
  const watched: Tool["invoke"] = (context, input, details) =>
    observer.enter({ tool: name, args: parseJson(input), call: details?.toolCall?.callId, hook: true }, () =>
      invoke.call(tool, context, input, details),
    );
  identities.set(watched, { name });
  Reflect.set(tool, "invoke", watched);
}

/** The canary, denied by a tool input guardrail, which is the SDK's way to refuse a call without asking. */
export const deniedCanary = (make: MakeTool): Tool =>
  make({
    ...canaryTool,
    execute: runCanaryTool,
    inputGuardrails: [{ name: "deny", run: async () => ({ behavior: { type: "rejectContent", message: "Denied." } }) }],
  });
