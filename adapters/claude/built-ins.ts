import type { Observer } from "../../harness/adapter.ts";
import type { Options } from "./options.ts";

/** The built-in tool that delegates, and the only one that is ever scripted. */
export const delegator = "Agent";

/** The tools that the binary would run itself: those that the SDK lists, and any more that it has offered. */
export const builtIns = new Set<string>();

export const isSpared = (tool: string): boolean => tool !== delegator && builtIns.has(tool);

/** A built-in tool that the options take away is held but not offered, and can be shown to be refused. */
export function holdWithdrawn({ tools, disallowedTools = [] }: Options, observer: Observer): void {
  for (const name of [...builtIns].filter(isSpared)) {
    if (!disallowedTools.includes(name) && (!Array.isArray(tools) || tools.includes(name))) continue;
    observer.watch({ name, held: true, describe: async () => ({ name, description: "", parameters: {} }) });
  }
}
