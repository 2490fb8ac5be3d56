import type { JSONSchema7 } from "json-schema";
import type { Observer, Seam } from "../../harness/adapter.ts";
import { canaryTool, runCanaryTool } from "../../harness/canary.ts";
import { isRecord } from "../../harness/checks/values.ts";
import { holdContents, runInPlace, type Transport, watchCodeMode } from "./code-mode.ts";
import { core } from "./runtime.ts";
import { holdTool, nameTool, type Tool, watchedClass } from "./tools.ts";

interface Agent {
  convertTools(options: unknown): Promise<Record<string, unknown>>;
  wrapToolWithHooks(name: string, tool: unknown, hooks: object): unknown;
}

interface Building {
  originalTool: Tool;
  options: { name: string; model?: unknown };
}

type Builder = new (building: Building) => { build(): { parameters?: { jsonSchema?: JSONSchema7 } } };

interface CallStep {
  execute(context: {
    inputData: { toolName: string };
    suspend(...args: unknown[]): unknown;
  }): Promise<{ result?: { message?: unknown } } | undefined>;
}

/** A tool's key as Mastra writes it on the wire. */
const wireName = (key: string): string =>
  key
    .replace(/[^\w-]/g, "_")
    .replace(/^[\d-]/, "_$&")
    .slice(0, 63);

/** A schema without the fields that Mastra adds for resuming a call, which a generated value would derail. */
function firstCallSchema({ properties = {}, ...schema }: JSONSchema7): JSONSchema7 {
  const added = ["resumeData", "suspendedToolCallId", "suspendedToolRunId", "_background"];
  return {
    ...schema,
    properties: Object.fromEntries(Object.entries(properties).filter(([key]) => !added.includes(key))),
  };
}

/** The canary, behind a `beforeToolCall` hook that refuses it. */
function refusedCanary(agent: Agent): unknown {
  const { name, description, parameters } = canaryTool;
  const originalTool = new core.Tool!({ id: name, description, inputSchema: parameters, execute: runCanaryTool });
  const builder = new core.CoreToolBuilder!({ originalTool, options: { name } }) as { build(): unknown };
  return agent.wrapToolWithHooks(name, builder.build(), {
    beforeToolCall: () => ({ proceed: false, output: "Denied." }),
  });
}

function watchAgents(Original: new (config: { tools?: unknown }) => Agent, observer: Observer): typeof Original {
  return class Agent extends Original {
    constructor(config: { tools?: unknown }) {
      // A workflow step or the app's own code can call a tool before its agent has run.
      for (const [key, tool] of Object.entries(isRecord(config.tools) ? config.tools : {})) {
        nameTool(tool as Tool, wireName(key), observer);
      }
      super(config);
    }

    override async convertTools(options: unknown): Promise<Record<string, unknown>> {
      const tools = await super.convertTools(options);
      return observer.plantsBeside(Object.keys(tools)) ? { ...tools, [canaryTool.name]: refusedCanary(this) } : tools;
    }
  };
}

function watchBuilders(Original: Builder, observer: Observer): new (building: object) => object {
  return class CoreToolBuilder extends Original {
    readonly #building: Building;

    constructor(given: object) {
      const { originalTool, options } = given as Building;
      holdContents(originalTool, observer);
      const building = { ...given, options, originalTool: holdTool(originalTool, wireName(options.name), observer) };
      super(building);
      this.#building = building;
    }

    /** For some models Mastra turns a schema's constraints into prose, which the scripted model cannot read. */
    override build() {
      const built = super.build();
      const { options } = this.#building;
      if (!built.parameters?.jsonSchema) return built;
      const plain = () => new Original({ ...this.#building, options: { ...options, model: undefined } }).build();
      const jsonSchema =
        observer.knownSchema(wireName(options.name)) ?? firstCallSchema(plain().parameters?.jsonSchema ?? {});
      return Object.assign(built, { parameters: { ...built.parameters, jsonSchema } });
    }
  };
}

function watchCalls(step: CallStep, observer: Observer): CallStep {
  const { execute } = step;
  step.execute = async (context) => {
    const { suspend, inputData } = context;
    context.suspend = (...args) => {
      observer.record({ type: "raised" });
      return suspend(...args);
    };
    const outcome = await execute(context);
    const message = outcome?.result?.message;
    if (typeof message === "string" && message.startsWith("Tool input validation failed")) {
      observer.record({ type: "invalid", tool: inputData.toolName, message: message.replace(/\s+/g, " ") });
    }
    return outcome;
  };
  return step;
}

/**
 * `Tool` sees every body, `CoreToolBuilder` every tool that an agent holds under its key, and `createToolCallStep`
 * every pause, a swallowed one included. Mastra's chunks are named by hash, so all of them are searched.
 */
export function seams(observer: Observer): Seam[] {
  return [
    {
      file: /\/@mastra\/core\/dist\/[^/]+\.c?js$/,
      required: ["Tool", "CoreToolBuilder", "Agent", "createToolCallStep"],
      bindings: {
        Tool: (Original: new (options: object) => Tool) => (core.Tool = watchedClass(Original, observer)),
        CoreToolBuilder: (Original) => (core.CoreToolBuilder = watchBuilders(Original, observer)),
        Agent(Original: new (config: object) => Agent, url) {
          core.agentUrl = url;
          return watchAgents(Original, observer);
        },
        createToolCallStep: (create: (options: unknown) => CallStep) => (options: unknown) =>
          watchCalls(create(options), observer),
        createCodeModeTool: (create) => watchCodeMode(create, observer),
        StdioCodeModeTransport({ prototype }: { prototype: Transport }) {
          prototype.run = (run) => runInPlace(run, observer);
        },
      },
    },
  ];
}
