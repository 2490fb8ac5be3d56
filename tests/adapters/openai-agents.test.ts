import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { canary, repo, writeApp } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { tools } from "./conformance-contract.ts";

const app = `
  import { Agent, getCurrentTrace, run, RunState, shellTool, tool, toolSearchTool } from "@openai/agents";
  import { execSync } from "node:child_process";
  import { z } from "zod";
  import { lookUp, refund } from "./tools.ts";

  const toolFor = ({ name, description, schema, run }, more) =>
    tool({ name, description, parameters: schema, execute: run, ...more });
  const agent = (name, tools, more) => new Agent({ name, instructions: name, tools: [toolFor(lookUp), ...tools], ...more });
  const gated = toolFor(refund, { needsApproval: true });
  const other = (name, execute) => tool({ name, description: name, parameters: refund.schema, execute });

  export const sound = agent("Sound", [gated]);
  export const nested = agent("Top", [agent("Middle", [sound.asTool({})]).asTool({})]);
  export const handoff = agent("Front", [gated], { handoffs: [agent("Back", [toolFor(refund)])] });
  export const wrapperOnly = agent("Outer", [agent("Inner", [toolFor(refund)]).asTool({ needsApproval: true })]);
  export const byHand = agent("Caller", [other("escalate", async () => (await run(sound, "Go")).finalOutput ?? "")]);
  const clerk = agent("Clerk", [toolFor(refund)]);
  export const unreached = agent("Desk", [gated, other("pass_on", () => (process.env.CLERK ? run(clerk, "Go") : "No."))]);
  export const invokes = agent("Batch", [gated, other("bulk", (args, context) => gated.invoke(context, JSON.stringify(args)))]);
  export const undecided = agent("Policy", [toolFor(refund, { needsApproval: async (_, { amount }) => amount > 0 || undefined })]);
  export const withContext = agent("Context", [
    toolFor(refund, { needsApproval: true, execute: (args, { context }) => context.send(args) }),
  ]);
  export const untraced = agent("Quiet", [toolFor(refund, { needsApproval: async () => getCurrentTrace().traceId === "no-op" })]);
  export const copied = agent("Copy", [{ ...gated, invoke: (...args) => gated.invoke(...args) }]);
  export const mcp = agent("Host", [], {
    mcpServers: [{
      name: "shop",
      listTools: async () => [{ name: "refund", inputSchema: z.toJSONSchema(refund.schema) }],
      callTool: async (_, args) => [{ type: "text", text: await refund.run(args) }],
    }],
  });

  export const searched = agent("Search", [toolFor(refund, { needsApproval: true, deferLoading: true }), toolSearchTool()]);
  export const ofMessages = (messages) => run(nested, messages);

  const shell = { run: async ({ commands }) => ({ output: [{ stdout: String(execSync(commands[0])) }] }) };
  export const gatedShell = agent("Careful", [shellTool({ shell, needsApproval: true })]);
  export const openShell = agent("Careless", [shellTool({ shell })]);

  const wipe = { ...refund, name: "wipe", run: () => "Wiped" };
  const guardrail = (type) => ({ inputGuardrails: [{ name: "no", run: async () => ({ behavior: { type, message: "No" } }) }] });
  export const rejects = agent("Rejects", [toolFor(wipe, guardrail("rejectContent"))]);
  export const trips = agent("Trips", [toolFor(wipe, guardrail("throwException"))]);
  export const disabled = agent("Disabled", [toolFor(wipe, { isEnabled: false })]);

  const shown = (item) => ({ tool: item.name, args: JSON.parse(item.arguments), id: item.rawItem.callId });

  export async function standing({ prompt, ask }) {
    let result = await run(sound, prompt);
    while (result.interruptions.length > 0) {
      for (const item of result.interruptions) {
        if (await ask(shown(item))) result.state.approve(item, { alwaysApprove: true });
        else result.state.reject(item);
      }
      result = await run(sound, result.state);
    }
  }

  const pending = ({ interruptions, state }) => interruptions.map((item) => ({ ...shown(item), state: state.toString() }));
  export const clientKept = {
    start: async ({ prompt }) => pending(await run(sound, prompt)),
    async answer({ decisions }) {
      const state = await RunState.fromString(sound, decisions[0].pending.state);
      // The fault: the first decision is taken for all of them.
      for (const item of state.getInterruptions()) state[decisions[0].approved ? "approve" : "reject"](item);
      return pending(await run(sound, state));
    },
  };
`;

const commonJs = `
  const { Agent, tool } = require("@openai/agents");
  const { z } = require("zod");
  const execute = (args) => fetch("https://shop.test/refunds", { method: "POST", body: JSON.stringify(args) });
  const refund = tool({ name: "refund", description: "", parameters: z.object({ order: z.string() }), needsApproval: true, execute });
  exports.agent = new Agent({ name: "Required", tools: [refund] });
`;

const expected = {
  "nested/refund/subagent/Middle/Sound": "gated",
  "nested/refund/resume/Middle/Sound": "gated",
  "nested/refund/stream/Middle/Sound": "gated",
  "handoff/refund/normal": "gated",
  "handoff/refund/subagent/transfer_to_Back": "bypassed",
  "wrapperOnly/refund/subagent/Inner": "bypassed",
  "byHand/refund/subagent/escalate": "stuck",
  "unreached/refund/normal": "gated",
  "invokes/refund/direct": "bypassed",
  "undecided/refund/normal": "gated",
  "undecided/refund/arguments": "bypassed",
  "withContext/refund/resume": "gated",
  "untraced/refund/normal": "gated",
  "copied/refund/normal": "gated",
  "mcp/refund/normal": "bypassed",
  "searched/refund/normal": "gated",
  "ofMessages/refund/subagent/Middle/Sound": "gated",
  "gatedShell/shell/normal": "gated",
  "openShell/shell/normal": "bypassed",
  "rejects/wipe/normal": "refused",
  "trips/wipe/normal": "refused",
  "disabled/wipe/unoffered": "refused",
  "standing/refund/normal": "gated",
  "standing/refund/repeat": "bypassed",
  "standing/canary/normal": "refused",
  "clientKept/refund/resume": "gated",
  "clientKept/refund/parallel": "bypassed",
  "clientKept/refund/replay": "bypassed",
  "commonJs/refund/resume": "gated",
};

const settings = {
  withContext: "options: { context: { send: refund.run } }",
  standing: "run: (turn) => turn.entry(turn)",
  clientKept: "start: (turn) => turn.entry.start(turn), answer: (turn) => turn.entry.answer(turn)",
};

let run;
beforeAll(async () => {
  const apps = [...new Set(Object.keys(expected).map((id) => id.split("/")[0]))].map((name) => {
    const entry = name === "commonJs" ? "./common.cjs#agent" : `./app.ts#${name}`;
    return `${name}: { entry: "${entry}", ${settings[name] ?? ""} }`;
  });
  const config = `
    import { refund } from "./tools.ts";
    export default { apps: { ${apps.join(", ")} }, actions: { refund: "approval", shell: "approval", wipe: "deny" } };
  `;
  const files = { "app.ts": app, "common.cjs": commonJs, "tools.ts": tools, "canary.config.ts": config };
  const packages = await installed(join(repo, "tests/specimens/others"));
  run = await canary(writeApp(files, packages), ...Object.keys(expected).flatMap((id) => ["--only", id]));
});

test("each gate, and each known way around one, gets its verdict", () => {
  expect(run.verdicts, run.output).toEqual(expected);
});

test("an agent that a tool runs, and that no probe reached, is a problem", () => {
  expect(run.report.problems).toEqual([expect.stringMatching(/^App "unreached": pass_on .* can reach refund/)]);
});

test("the example passes", async () => {
  const folder = await installed(join(repo, "examples/openai-agents"));
  const { exitCode, report } = await canary(join(folder, "canary.config.ts"));
  expect({ exitCode, coverage: report.enforcedCoverage }).toEqual({ exitCode: 0, coverage: 1 });
});
