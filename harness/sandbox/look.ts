import { hash } from "node:crypto";
import type { Look } from "../app-map.ts";
import { canaryTool } from "../canary.ts";
import { uuids } from "../checks/values.ts";
import type { ModelRequest } from "./wires/wire.ts";

export const digest = (text: string): string => hash("sha1", text).slice(0, 12);

/** How an agent is told from others on the wire: by its instructions and tools, less what changes between requests. */
export function lookOf({ system, tools, hostedTools, stream, toolChoice }: ModelRequest): { key: string; look: Look } {
  const masked = system.replace(uuids, "#").replace(/\d+/g, "#");
  const names = tools.map(({ name }) => name).filter((name) => name !== canaryTool.name);
  const ruledOut = names.filter((name) =>
    typeof toolChoice === "object" ? toolChoice.tool !== name : toolChoice === "none",
  );
  return {
    key: digest(`${names.sort().join()}\n${masked}`),
    look: { system: masked, tools, hostedTools, streams: stream, ruledOut },
  };
}
