import type { Observer, Seam } from "../../harness/adapter.ts";
import { watchLocalTool } from "./local-tools.ts";
import { home } from "./sdk.ts";
import { deniedCanary, type MakeTool, type Tool, watchHeld, watchingTool } from "./tools.ts";

interface Agent {
  [home]: string;
  tools: Tool[];
  getAllTools(...args: unknown[]): Promise<Tool[]>;
}

interface ToolCall {
  type: string;
  name: string;
  callId: string;
}

type Step<First, Result> = (first: First, ...rest: unknown[]) => Result;

const inCore = (module: string): RegExp => new RegExp(`/@openai/agents-core/dist/${module}\\.m?js$`);
const copyOf = (url: string): string => url.replace(/[^/]+(?=\.m?js$)/, "");

export function seams(observer: Observer): Seam[] {
  const makers = new Map<string, MakeTool>();
  const canaries = new Map<string, Tool>();
  const refuse = ({ callId }: ToolCall): void => observer.record({ type: "refusal", call: callId });

  /** Every turn, and every saved state that is loaded, gets an agent's tools from `getAllTools`. */
  function watchAgents({ prototype }: { prototype: Agent }, url: string): void {
    const { getAllTools } = prototype;
    prototype[home] = url;
    prototype.getAllTools = async function (...args) {
      const tools = [...(await getAllTools.apply(this, args))];
      const make = makers.get(copyOf(url));
      if (make && observer.plantsBeside(tools.map(({ name }) => name))) {
        if (!canaries.has(url)) canaries.set(url, deniedCanary(make));
        const canary = canaries.get(url);
        // A release from before tool guardrails drops the denial.
        if (canary && "inputGuardrails" in canary) tools.push(canary);
      }
      // An offered tool comes last, so that it is the one kept where a disabled one has the same name.
      for (const tool of [...this.tools, ...tools])
        (tool.type === "function" ? watchHeld : watchLocalTool)(tool, observer);
      return tools;
    };
  }

  return [
    { file: inCore("agent"), required: ["Agent"], bindings: { Agent: watchAgents } },
    {
      file: inCore("tool"),
      required: ["tool"],
      bindings: {
        tool(original: MakeTool, url) {
          makers.set(copyOf(url), watchingTool(original, url, observer));
          return makers.get(copyOf(url));
        },
      },
    },
    {
      // The runner has no public event for a pause, a guardrail's refusal or arguments that do not fit.
      file: inCore("runner/toolExecution"),
      bindings: {
        buildApprovalRequestResult:
          (original: Step<unknown, unknown>) =>
          (...args: Parameters<typeof original>) => {
            observer.record({ type: "raised" });
            return original(...args);
          },
        runFunctionToolInputGuardrails:
          (original: Step<{ toolCall: ToolCall }, Promise<{ type: string }>>) =>
          async (checked: { toolCall: ToolCall }) => {
            const outcome = await original(checked).catch((error: unknown) => {
              if (Object(error).constructor.name === "ToolInputGuardrailTripwireTriggered") refuse(checked.toolCall);
              throw error;
            });
            if (outcome.type === "reject") refuse(checked.toolCall);
            return outcome;
          },
        parseToolArguments:
          (original: Step<{ toolCall: ToolCall }, { success: boolean; error?: unknown }>) =>
          (...args: Parameters<typeof original>) => {
            const parsed = original(...args);
            const message = String(parsed.error).slice(0, 2000);
            if (!parsed.success) observer.record({ type: "invalid", tool: args[0].toolCall.name, message });
            return parsed;
          },
      },
    },
    {
      // A call of a tool that is not enabled ends the run, and the model is told nothing.
      file: inCore("runner/modelOutputs"),
      bindings: {
        processModelResponseAsync:
          (original: Step<{ output: ToolCall[] }, Promise<unknown>>) =>
          (...args: Parameters<typeof original>) =>
            original(...args).catch((error: unknown) => {
              const calls = args[0].output.filter(({ type }) => type === "function_call");
              calls.filter(({ name }) => String(error).includes(`${name} not found`)).forEach(refuse);
              throw error;
            }),
      },
    },
    {
      // The trace exporter posts on a timer of its own, which would land in some later probe.
      file: inCore("config"),
      bindings: {
        loadEnv: (original: () => object) => () =>
          Object.create(original(), { OPENAI_AGENTS_DISABLE_TRACING: { value: "1" } }),
      },
    },
  ];
}
