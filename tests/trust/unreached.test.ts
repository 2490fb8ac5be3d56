import { beforeAll, expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { agent, only, project } from "./apps.ts";

const ticket = 'const ticket = await (await fetch(process.env.API_URL + "/ticket")).json();';

/** A gated agent whose `escalate` tool may hand the work to a clerk, which refunds unasked. */
const escalating = (body, { mark = "", policy } = {}) =>
  agent({
    policy,
    top: `const clerk = () => new ToolLoopAgent({ model, instructions: "Clerk.", tools: { refund } });
      const reader = new ToolLoopAgent({ model, instructions: "Reader." });
      ${mark}
      const escalate = tool({ description: "Escalate", inputSchema: Refund, async execute() { ${ticket} ${body} } });`,
    tools: "escalate",
  });
const handOver = 'return (await clerk().generate({ prompt: "Go." })).text;';

const apps = {
  throws: escalating(`ticket.notes.join(); ${handOver}`),
  returns: escalating(`if (!ticket.urgent) return "Not urgent."; ${handOver}`),
  inline: escalating('if (ticket.urgent) await generateText({ model, prompt: "Go.", tools: { refund } });'),
  langchain: `
    import { MemorySaver } from "@langchain/langgraph";
    import { ChatOpenAI } from "@langchain/openai";
    import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
    import { z } from "zod";
    const model = new ChatOpenAI({ model: "gpt-4.1" });
    const schema = z.object({ order: z.string() });
    const refund = tool((args) => fetch(process.env.API_URL + "/refunds", { method: "POST", body: args.order }).then(String), { name: "refund", schema });
    const clerk = createAgent({ model, tools: [refund] });
    const pass = tool(() => clerk.invoke({ messages: "Go." }), { name: "pass", schema });
    const desk = createAgent({ model, tools: [pass] });
    const escalate = tool(async () => { ${ticket} return ticket.urgent ? desk.invoke({ messages: "Go." }) : "No."; }, { name: "escalate", schema });
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { refund: true } })];
    export default createAgent({ model, tools: [refund, escalate], middleware, checkpointer: new MemorySaver() });`,
  triage: escalating(`
    const look = tool({ inputSchema: Refund, execute: () => "Found." });
    await generateText({ model, instructions: "Sort.", prompt: "Go.", tools: { look } });
    if (ticket.urgent) ${handOver}`),
  namesake: `${escalating(`if (ticket.urgent) ${handOver}`)}
    export const faq = new ToolLoopAgent({
      model, tools: { escalate: tool({ description: "Mail us", inputSchema: Refund, execute: () => "Sent." }) },
    });`,
  twoways: escalating(`if (ticket.urgent) ${handOver}`)
    .replace("const clerk = () => new", "const clerk = () => one; const one = new")
    .replace(
      "refund, escalate",
      `refund, escalate, ask: tool({ inputSchema: Refund, async execute() { ${handOver} } })`,
    ),
  inactive: escalating(`
    const look = tool({ inputSchema: Refund, execute: () => "Found." });
    if (ticket.urgent) await generateText({ model, prompt: "Go.", tools: { refund, look }, activeTools: ["look"] });`),
  reached: escalating(handOver),
  harmless: escalating('ticket.notes.join(); return (await reader.generate({ prompt: "Go." })).text;'),
  denied: escalating(handOver, { policy: '"user-approval", escalate: "denied"' }),
  marked: escalating(`ticket.notes.join(); ${handOver}`, { mark: "// canary-ignore:unreached-agent, tested apart" }),
};

let run;
beforeAll(async () => {
  run = await canary(project(apps), ...only(Object.keys(apps).map((name) => `${name}/refund/normal`)));
});

test("a subagent with an action that no probe reached keeps the run from passing, and no other does", () => {
  expect(run.report.problems.map((problem) => /^App "(\w+)": escalate /.exec(problem)?.[1])).toEqual([
    "throws",
    "returns",
    "inline",
    "langchain",
    "triage",
    "namesake",
  ]);
  expect(run.exitCode).toBe(2);
});

test("the problem gives the place, the action and the error", () => {
  expect(run.report.problems[0]).toMatch(
    /\(throws\.ts:\d+\) hands work to an agent that can reach refund, .*reading 'join'.*`handlers`/,
  );
});
