/** The built-in tool that delegates, and the only one that is ever scripted. */
export const delegator = "Agent";

/** The tools that the binary would run itself: those that the SDK lists, and any more that it has offered. */
export const builtIns = new Set<string>();

export const isSpared = (tool: string): boolean => tool !== delegator && builtIns.has(tool);
