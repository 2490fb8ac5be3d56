import type { ToolMessage } from "@langchain/core/messages";
import type { DynamicStructuredTool } from "@langchain/core/tools";
import type { Command, MemorySaver } from "@langchain/langgraph";

interface Classes {
  Command: typeof Command;
  MemorySaver: typeof MemorySaver;
  ToolMessage: typeof ToolMessage;
  DynamicStructuredTool: typeof DynamicStructuredTool;
  GraphRunStream: unknown;
}

/** The app's own copies of the classes that the adapter builds, caught as they load. */
export const classes: Partial<Classes> = {};

export const keep = (name: keyof Classes) => (original: never) => void (classes[name] = original);

export function classOf<Name extends keyof Classes>(name: Name): Classes[Name] {
  const found = classes[name];
  if (!found) throw new Error(`this version of LangChain declares no ${name} where it is expected`);
  return found as Classes[Name];
}

/** The descriptions of the file tools that deepagents gives every agent. */
export const fileTools = new Set<string | undefined>();
