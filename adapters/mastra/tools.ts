import type { JSONSchema7 } from "json-schema";
import type { Observer } from "../../harness/adapter.ts";
import { isRecord } from "../../harness/checks/values.ts";

type Suspend = (...args: unknown[]) => unknown;

interface Context {
  toolCallId?: string;
  agent?: { toolCallId?: string; suspend?: Suspend };
  workflow?: { suspend?: Suspend };
}

type Body = (input: unknown, context?: Context) => unknown;

/** A tool made by `createTool`, a plain object of that shape, or one of the AI SDK's. */
export interface Tool {
  id?: string;
  description?: string;
  inputSchema?: { "~standard"?: { jsonSchema?: { input(options: { target: string }): JSONSchema7 } } };
  execute?: Body | undefined;
}

interface Identity {
  /** Its key among an agent's tools, which is what the model calls it. */
  name: string | undefined;
}

const identities = new WeakMap<Body, Identity>();

/** The id of the tool that each name was last given to. */
export const idsByName = new Map<string, string>();

function traced(body: Body, { description }: Tool, identity: Identity, observer: Observer): Body {
  return function (this: unknown, input, context) {
    for (const scope of [context?.agent, context?.workflow]) {
      const suspend = scope?.suspend;
      if (!suspend) continue;
      scope.suspend = (...args) => {
        observer.record({ type: "raised" });
        return suspend(...args);
      };
    }
    const call = context?.agent?.toolCallId ?? context?.toolCallId;
    return observer.enter({ tool: identity.name, description, args: input, call }, () =>
      body.call(this, input, context),
    );
  };
}

/** Makes every tool report each entry into the app's own `execute`, which lies behind Mastra's checks of its input. */
export function watchedClass(Original: new (options: Tool) => Tool, observer: Observer): typeof Original {
  return class extends Original {
    constructor(options: Tool) {
      const { id = "", execute } = options;
      const identity = { name: observer.designates(id) ? id : undefined };
      super(execute ? { ...options, execute: traced(execute, options, identity, observer) } : options);
      if (this.execute) identities.set(this.execute, identity);
    }
  };
}

/** Gives a tool the name that it has among an agent's tools, and watches its body if nothing does yet. */
export function nameTool(tool: Tool, name: string, observer: Observer): Tool {
  if (!isRecord(tool as unknown) || typeof tool.execute !== "function") return tool;
  idsByName.set(name, tool.id ?? name);
  const known = identities.get(tool.execute);
  if (known) {
    if (known.name === undefined || observer.designates(name)) known.name = name;
    return tool;
  }

  const identity = { name };
  const execute = traced(tool.execute, tool, identity, observer);
  identities.set(execute, identity);
  // The app's own object is changed where it can be, so that its direct calls are seen too.
  return Reflect.set(tool, "execute", execute) ? tool : { ...tool, execute };
}

/** Tells the harness that the running agent has a tool. */
export function holdTool(given: Tool, name: string, observer: Observer): Tool {
  const tool = nameTool(given, name, observer);
  const { id = name, description = "", inputSchema, execute } = tool;
  observer.watch({
    name,
    held: true,
    // Mastra looks a call up by the tool's key, and then by its id.
    aliases: id === name ? [] : [id],
    describe: async () => ({
      name,
      description,
      parameters: inputSchema?.["~standard"]?.jsonSchema?.input({ target: "draft-07" }) ?? {},
    }),
    invoke: execute && (async (args) => execute.call(tool, args, {})),
  });
  return tool;
}
