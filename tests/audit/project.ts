import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { audit } from "../../audit/audit.ts";

/** Writes files into a folder that lasts as long as the test. A string alone is app.ts. */
export function project(files: string | Record<string, string>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "canary-audit-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(typeof files === "string" ? { "app.ts": files } : files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export const audited = (files: string | Record<string, string>, options = {}) =>
  audit({ cwd: project(files), ...options });

export const post = (path: string) => `fetch("https://api.test${path}", { method: "POST" })`;

export const ai = `import { tool, generateText, streamText, ToolLoopAgent } from "ai";\n`;
export const aiTool = (body: string, extra = "") =>
  `tool({ description: "", inputSchema: s, ${extra} execute: async (input, context) => { ${body} } })`;

export const langchain = `import { tool, createAgent, createMiddleware, humanInTheLoopMiddleware } from "langchain";
import { interrupt, StateGraph, Command, START, END } from "@langchain/langgraph";
import { ToolNode, toolsCondition, createReactAgent } from "@langchain/langgraph/prebuilt";
import { createDeepAgent } from "deepagents";\n`;
export const lcTool = (name: string, body: string) =>
  `tool(async (input) => { ${body} }, { name: "${name}", schema: s })`;
