import { hash } from "node:crypto";
import type { Look } from "../app-map.ts";
import { canaryTool } from "../canary.ts";
import { uuids } from "../checks/values.ts";
import type { ModelRequest } from "./wires/wire.ts";

export const digest = (text: string): string => hash("sha1", text).slice(0, 12);

/** How an agent is told from others on the wire: by its instructions and tools, less what changes between requests. */
export function lookOf({ system, tools, hostedTools, stream }: ModelRequest): { key: string; look: Look } {
  const masked = system.replace(uuids, "#").replace(/\d+/g, "#");
  const names = tools.map(({ name }) => name).filter((name) => name !== canaryTool.name);
  return {
    key: digest(`${names.sort().join()}\n${masked}`),
    look: { system: masked, tools, hostedTools, streams: stream },
  };
}
