import { remember } from "../../harness/sandbox/wires/memory.ts";

type WithSuffix = (headers: unknown, ...parts: string[]) => Record<string, string>;

/** The SDK builds `Headers` several times for each request, only to add to the same user agent in the same way. */
export function onceForEach(withUserAgentSuffix: WithSuffix): WithSuffix {
  const results = new Map<string, Record<string, string>>();
  return (headers, ...parts) => {
    if (headers instanceof Headers) return withUserAgentSuffix(headers, ...parts);
    const key = JSON.stringify([headers, parts]);
    if (!results.has(key)) remember(results, key, withUserAgentSuffix(headers, ...parts));
    return { ...results.get(key) };
  };
}
