import type { Observer, Seam } from "../../harness/adapter.ts";
import { canaryTool, runCanaryTool } from "../../harness/canary.ts";
import { codeModeSeam } from "./code-mode.ts";
import { offerCheaply, plainSchema } from "./offer.ts";
import { withoutStream } from "./response-text.ts";
import { sdk } from "./sdk.ts";
import { onlyIfHeard } from "./telemetry.ts";
import { type Tool, watchTool } from "./tools.ts";
import { onceForEach } from "./user-agent.ts";

type Policy = ((options: { toolCall: { toolName: string } }) => unknown) | Record<string, unknown>;

interface Options {
  tools?: Record<string, Tool>;
  toolApproval?: Policy | undefined;
  activeTools?: string[] | undefined;
}

interface Part {
  type: string;
  toolName?: string;
  invalid?: boolean;
  error?: Error;
  isAutomatic?: boolean;
  approved?: boolean;
  toolCall?: { toolCallId: string };
}

/** Adds the canary and denies it. `ai` 6 has no `toolApproval`, so there it asks, and the reviewer says no. */
function withCanary(options: Options): Options {
  const { name, description, parameters } = canaryTool;
  const { tools, toolApproval, activeTools } = options;
  const inputSchema = plainSchema(parameters);
  return {
    ...options,
    tools: { ...tools, [name]: { description, inputSchema, needsApproval: true, execute: runCanaryTool } },
    activeTools: activeTools && [...activeTools, name],
    toolApproval:
      typeof toolApproval === "function"
        ? (asked) => (asked.toolCall.toolName === name ? "denied" : toolApproval(asked))
        : { ...toolApproval, [name]: "denied" },
  };
}

function recordStep(content: Part[], observer: Observer): void {
  for (const { type, isAutomatic, approved, toolCall, invalid, toolName = "", error } of content) {
    if (type === "tool-approval-request" && !isAutomatic) observer.record({ type: "raised" });
    else if (type === "tool-approval-response" && !approved && toolCall) {
      observer.record({ type: "refusal", call: toolCall.toolCallId });
    } else if (type === "tool-call" && invalid && error?.name !== "AI_NoSuchToolError") {
      observer.record({ type: "invalid", tool: toolName, message: String(error?.message).slice(0, 2000) });
    }
  }
}

/**
 * Every loop goes through `generateText` or `streamText`, an agent's included, and makes a `DefaultStepResult` of
 * each step. The telemetry hooks show the same, but an app can turn those off.
 */
export function seams(observer: Observer): Seam[] {
  const loop =
    (original: (options: Options) => unknown) =>
    (given: Options): unknown => {
      if (!given.tools) return original(given);
      const options = observer.plantsBeside(Object.keys(given.tools)) ? withCanary(given) : given;
      const tools = { ...options.tools };
      for (const [name, tool] of Object.entries(tools)) if (tool) tools[name] = watchTool(tool, observer, name);
      return original({ ...options, tools });
    };

  return [
    {
      file: /\/ai\/dist\/[^/]+\.m?js$/,
      required: ["generateText", "streamText", "DefaultStepResult"],
      bindings: {
        generateText(original, url) {
          sdk.url = url.replace(/[^/]+(\.m?js)$/, "index$1");
          return loop(original);
        },
        streamText: loop,
        prepareTools: offerCheaply(observer),
        createTelemetryDispatcher: onlyIfHeard,
        streamTextLowMemory: loop,
        DefaultStepResult: (Step: new (step: { content: Part[] }) => object) =>
          class DefaultStepResult extends Step {
            constructor(step: { content: Part[] }) {
              super(step);
              recordStep(step.content, observer);
            }
          },
        convertToModelMessages:
          (original: (...args: unknown[]) => unknown) =>
          (...args: unknown[]) => {
            sdk.conversions++;
            return original(...args);
          },
      },
    },
    {
      // A tool can be called directly before any loop has been given it.
      file: /\/@ai-sdk\/provider-utils\/dist\/[^/]+\.m?js$/,
      bindings: {
        tool: (original: (tool: Tool) => Tool) => (tool: Tool) => original(watchTool(tool, observer)),
        withUserAgentSuffix: onceForEach,
        readResponseBodyAsText: withoutStream,
      },
    },
    codeModeSeam(observer),
  ];
}
