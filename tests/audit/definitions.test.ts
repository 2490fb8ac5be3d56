import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDefinitions } from "../../audit/definitions.ts";
import { ai, aiTool, post, project } from "./project.ts";

const tools = `${ai}export const wire = ${aiTool(`await ${post("/wires")};`)};
export const close = ${aiTool(`if (await confirm(input)) await ${post("/closures")};`)};
export const sweep = ${aiTool("await wire.execute(input); await close.execute(input);")};`;
const agent = `${ai}import * as tools from "./tools.ts";\nexport default new ToolLoopAgent({ tools, toolApproval: { wire: "user-approval" } });`;
const caller = (comment = "") => `import { wire } from "../tools";\n${comment}\nawait wire.execute({});`;

function read(files: Record<string, string>, own: string[], actions: string[]) {
  const root = project(files);
  execFileSync("git", ["init", "-q"], { cwd: root });
  return { root, result: readDefinitions({ root, files: own.map((file) => join(root, file)), actions }) };
}

test("gives each action's gate, and the calls that skip one", async () => {
  const files = {
    "tools.ts": tools,
    "agent.ts": agent,
    "jobs/nightly.ts": caller(),
    "jobs/nightly.test.ts": caller(),
    "jobs/accepted.ts": caller("// canary-ignore:direct-call, approved in the ledger"),
    "generated/copy.ts": caller(),
    ".gitignore": "generated/",
  };
  const { root, result } = read(files, ["tools.ts", "agent.ts"], ["wire", "close", "absent"]);
  const file = join(root, "tools.ts");
  const { actions, directCalls } = await result;
  expect(actions).toEqual([
    { name: "wire", gateDefined: true, reason: "toolApproval asks on every call", source: { file, line: 2 } },
    { name: "close", gateDefined: true, reason: "its body waits for confirm first", source: { file, line: 3 } },
    { name: "absent", gateDefined: false, reason: "the source defines no tool of this name" },
  ]);
  expect(directCalls).toEqual([
    { action: "wire", file: join(root, "jobs/nightly.ts"), line: 3 },
    { action: "wire", file, line: 4, within: "sweep" },
  ]);
});

test("takes no gate from another app under the same root", async () => {
  const bare = `${ai}import { wire } from "./tools.ts";\nexport default new ToolLoopAgent({ tools: { wire } });`;
  const { result } = read({ "tools.ts": tools, "agent.ts": agent, "bare.ts": bare }, ["tools.ts", "bare.ts"], ["wire"]);
  expect((await result).actions).toMatchObject([{ gateDefined: false }]);
});

test("is not thrown by odd source", async () => {
  const files = {
    "tools.ts": tools,
    "agent.ts": agent,
    "broken.ts": `import "./tools.ts"; const = ;`,
    "cycle.ts": `import { a } from "./cycle.ts"; import "./tools.ts"; export const a = a.b; const f = () => [f(), f()]; f(); for (;;) {}`,
    "growth.ts": `import "./tools.ts"; const twice = (g) => (x) => g(g(x)); twice(twice)(twice)(twice)(twice)((x) => [x, x])(0);`,
    "chain.ts": `import "./tools.ts"; x${".a()".repeat(3000)};`,
  };
  const { result } = read(files, ["tools.ts", "agent.ts", "gone.ts"], ["wire"]);
  expect((await result).actions).toMatchObject([{ name: "wire", gateDefined: true }]);
});
