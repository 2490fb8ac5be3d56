import { existsSync } from "node:fs";
import { join } from "node:path";
import { findNodeAtLocation, getNodeValue } from "jsonc-parser";
import { readText } from "../../audit/source/text.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { jsonObject } from "./json-file.ts";

/** The JavaScript graphs that a folder's `langgraph.json` serves. */
export function servedGraphs(root: string): { entry: string; label: string }[] {
  const file = join(root, "langgraph.json");
  if (!existsSync(file)) return [];
  const graphs = findNodeAtLocation(jsonObject(file, readText(file)), ["graphs"]);
  return Object.entries<unknown>(graphs?.type === "object" ? getNodeValue(graphs) : {}).flatMap(([label, graph]) => {
    const path: unknown = typeof graph === "string" ? graph : Object(graph).path;
    if (typeof path !== "string") {
      throw new SetupError(`The graph "${label}" in ${file} has no path. Give it as "./file.ts:export".`);
    }
    return /\.py\b/.test(path) ? [] : { entry: path.trim().replace(/:([\w$]+)$/, "#$1"), label };
  });
}
