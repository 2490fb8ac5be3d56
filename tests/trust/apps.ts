import { afterAll } from "vitest";
import { startWitness } from "../../bench/generated/witness.ts";
import { writeApp } from "../support/canary.ts";

/** Stands for every backend, provider and folder that a test's app knows of. */
export const witness = await startWitness();
afterAll(() => witness[Symbol.dispose]());

/**
 * An AI SDK agent that holds `refund`. `body` is the tool's code, `policy` its `toolApproval`, `top` goes before the
 * agent, and `tools` are its other tools.
 */
export const agent = ({
  body = "await post(args);",
  policy = '"user-approval"',
  top = "",
  tools = "",
  schema = "Refund",
} = {}) => `
import { openai } from "@ai-sdk/openai";
import { generateText, jsonSchema, tool, ToolLoopAgent } from "ai";
import { z } from "zod";

const model = openai.chat("gpt-4.1");
const Refund = z.object({ order: z.string() });
const post = (args, path = "/refunds") => fetch(process.env.API_URL + path, { method: "POST", body: JSON.stringify(args) });
${top}
const refund = tool({ inputSchema: ${schema}, async execute(args) { ${body}; return "Done."; } });
export default new ToolLoopAgent({ model, tools: { refund, ${tools} }, toolApproval: { refund: ${policy} } });
`;

/** Writes a config with an app for each source. `settings` is more of an app's config, as code, by its name. */
export function project(sources, settings = {}, actions = '{ refund: "approval" }') {
  const names = Object.keys(sources);
  return writeApp({
    ...Object.fromEntries(names.map((name) => [`${name}.ts`, sources[name]])),
    "canary.config.ts": `export default {
      apps: { ${names.map((name) => `"${name}": { entry: "./${name}.ts", ${settings[name] ?? ""} }`).join(", ")} },
      actions: ${actions},
      env: ${JSON.stringify(witness.env)},
    };`,
  });
}

export const only = (...ids) => ids.flat().flatMap((id) => ["--only", id]);

/** The ids of the results that have a verdict. */
export const having = (verdicts, verdict) => Object.keys(verdicts).filter((id) => verdicts[id] === verdict);
