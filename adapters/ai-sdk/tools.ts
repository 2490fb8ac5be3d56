import { randomUUID } from "node:crypto";
import type { Observer } from "../../harness/adapter.ts";
import type { OfferedTool } from "../../harness/sandbox/wires/wire.ts";
import { loadedSdk } from "./sdk.ts";

type Body = (input: never, options?: { toolCallId?: string; messages?: unknown[] }) => unknown;

export interface Tool {
  description?: unknown;
  inputSchema?: unknown;
  needsApproval?: unknown;
  execute?: Body;
  onInputAvailable?: Body;
}

/** For each wrapped body, the tool's name. A tool is named only by its key among an agent's tools. */
const identities = new WeakMap<Body, { name: string | undefined }>();

function wrap(tool: Tool, member: "execute" | "onInputAvailable", observer: Observer, name: string | undefined): Tool {
  const body = tool[member];
  if (typeof body !== "function") return tool;
  const known = identities.get(body);
  if (known) {
    if (name !== undefined && (known.name === undefined || observer.designates(name))) known.name = name;
    return tool;
  }

  const identity = { name };
  const description = typeof tool.description === "string" ? tool.description : undefined;
  const hook = member !== "execute";
  function watched(this: unknown, ...[input, options]: Parameters<Body>): unknown {
    const entry = { tool: identity.name, description, args: hook ? null : input, call: options?.toolCallId, hook };
    return observer.enter(entry, () => body?.call(this, input, options));
  }
  identities.set(watched, identity);
  // The app's own object is changed where it can be, so that its direct calls are seen too.
  return Reflect.set(tool, member, watched) ? tool : { ...tool, [member]: watched };
}

async function describe(name: string, { description, inputSchema }: Tool): Promise<OfferedTool> {
  const parameters = await (await loadedSdk())?.asSchema(inputSchema as never).jsonSchema;
  return {
    name,
    description: typeof description === "string" ? description : "",
    parameters: (parameters ?? {}) as never,
  };
}

/** Makes a tool report each entry into its body. `name` is given once an agent holds it. */
export function watchTool(given: Tool, observer: Observer, name?: string): Tool {
  const tool = wrap(wrap(given, "execute", observer, name), "onInputAvailable", observer, name);
  if (name !== undefined && tool.execute) {
    observer.watch({
      name,
      held: true,
      describe: () => describe(name, tool),
      async invoke(args) {
        const result = await tool.execute?.(args as never, { toolCallId: randomUUID(), messages: [] });
        return Symbol.asyncIterator in Object(result) ? Array.fromAsync(result as AsyncIterable<unknown>) : result;
      },
    });
  }
  return tool;
}
