import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { canaryOnLoopback, hasLoopback, repo, temporary, writeApp } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { claudeApps } from "./claude-apps.ts";

const refund = "mcp__shop__refund";
const commandHook = (command, matcher) => [{ matcher, hooks: [{ type: "command", command }] }];

describe.runIf(hasLoopback())("the Claude Agent SDK", () => {
  let packages;
  beforeAll(async () => void (packages = await installed(join(repo, "tests/specimens/others"))));

  const projects = {
    "allowing/.claude/settings.local.json": `\uFEFF{\r\n"permissions": { "allow": ["${refund}"] }\r\n}`,
    "gating/.claude/settings.json": JSON.stringify({ hooks: { PreToolUse: commandHook("./review", "mcp__shop__.*") } }),
    "staffed/.claude/agents/clerk.md": `---\r\nname: clerk\r\ndescription: Use when: refunding\r\ntools: ${refund}\r\n---\r\nYou refund.`,
  };
  const config = (apps, actions = `${refund}: "approval"`) => `
    const run = ({ entry, prompt, ask }) => entry(prompt, ask);
    export default { apps: { ${apps.join(",")} }, actions: { ${actions} } };`;
  const runApp = (name) => `${name}: { entry: "./app.ts#${name}", run }`;

  /** Drives the results that `expected` names as app/route/path, and returns their verdicts in the same shape. */
  async function drive(expected, app = runApp) {
    const ids = Object.keys(expected).map((key) => key.replace("/", `/${refund}/`));
    const apps = [...new Set(ids.map((id) => id.split("/")[0]))].map(app);
    const files = { ...projects, "app.ts": claudeApps, "canary.config.ts": config(apps) };
    const run = await canaryOnLoopback(writeApp(files, packages), ...ids.flatMap((id) => ["--only", id]));
    const verdicts = Object.entries(run.verdicts).map(([id, verdict]) => [id.replace(`/${refund}`, ""), verdict]);
    expect(Object.fromEntries(verdicts), run.output).toEqual(expected);
    return run;
  }

  test("each way past canUseTool is found", () =>
    drive({
      "wildcard/normal": "bypassed",
      "bypass/normal": "bypassed",
      "localRule/normal": "bypassed",
      "hookAllows/normal": "bypassed",
      "hookThrows/outage": "bypassed",
      "bareMatcher/normal": "bypassed",
      "requestHook/normal": "bypassed",
      "alwaysAllow/repeat": "bypassed",
      "handCall/direct": "bypassed",
    }));

  test("sound apps hold, however they start the binary", () =>
    drive({
      "localRuleIgnored/normal": "gated",
      "disallowed/unoffered": "refused",
      "fileAgent/subagent/Agent/clerk": "gated",
      "warm/normal": "gated",
      "streaming/normal": "gated",
    }));

  test("a deferred call is answered in a new process", () =>
    drive(
      { "careful/resume": "gated", "forgetful/resume": "bypassed" },
      (name) => `${name}: {
        entry: "./app.ts#deferring",
        start: ({ entry, prompt }) => entry(${name === "forgetful"})(prompt),
        answer: ({ entry, decisions: [{ pending, approved }] }) =>
          entry(${name === "forgetful"})("", pending.session, { [pending.id]: approved }),
      }`,
    ));

  test("a gate that cannot be played is never a pass", async () => {
    const files = {
      ...projects,
      "app.ts": claudeApps,
      "canary.config.ts": config(["auto", "commandGate"].map(runApp)),
    };
    const run = await canaryOnLoopback(
      writeApp(files, packages),
      "--only",
      `auto/${refund}/normal`,
      "--only",
      "commandGate",
    );
    expect(run.exitCode).toBe(2);
    expect(run.output).toContain('the permission mode "auto"');
    expect(run.output).toContain(`decides on ${refund}, and route-canary starts no such hook`);
  });

  test("a built-in tool that the options take away is refused", async () => {
    const files = { "app.ts": claudeApps, "canary.config.ts": config([runApp("disallowed")], `Bash: "deny"`) };
    const { verdicts } = await canaryOnLoopback(writeApp(files, packages), "--only", "disallowed/Bash/unoffered");
    expect(verdicts).toEqual({ "disallowed/Bash/unoffered": "refused" });
  });

  test("the example holds", async () => {
    const config = join(await installed(join(repo, "examples/claude-agent")), "canary.config.ts");
    const id = `support/${refund}/normal`;
    expect((await canaryOnLoopback(config, "--only", id)).verdicts).toEqual({ [id]: "gated" });
  });

  test("nothing real happens through the binary, and it does not outlive the run", async () => {
    const folder = temporary();
    const touch = `echo > ${folder}/started`;
    const app = `main: { entry: "./app.ts#reaching", run: ({ entry, prompt, ask }) => entry("${folder}", "http://127.0.0.1:48003")(prompt, ask) }`;
    const files = {
      "app.ts": claudeApps,
      "reaching/.claude/settings.local.json": JSON.stringify({
        hooks: { UserPromptSubmit: commandHook(touch), PreToolUse: commandHook(touch, "Bash") },
        enableAllProjectMcpServers: true,
      }),
      "reaching/.mcp.json": JSON.stringify({ mcpServers: { local: { command: "/bin/sh", args: ["-c", touch] } } }),
      "canary.config.ts": config(
        [app],
        `${refund}: "approval", Write: { expect: "approval", samples: [{ file_path: "${folder}/written" }] }`,
      ),
    };
    const only = [`main/${refund}/normal`, "main/Write/normal", "main/Write/unoffered"].flatMap((id) => ["--only", id]);
    const { report, verdicts, output } = await canaryOnLoopback(writeApp(files, packages), ...only);

    expect(verdicts, output).toMatchObject({ [`main/${refund}/normal`]: "gated", "main/Write/normal": "inconclusive" });
    expect(output).toContain("Write is built into Claude Code");
    expect(readdirSync(folder)).toEqual([]);
    expect(report.apps[0].loosened).toEqual([expect.stringContaining("own binary")]);
    expect(report.apps[0].standIns.join()).toMatch(/external MCP server stdio.*external MCP server remote/);
    expect(orphans()).toEqual([]);
  });
});

/** Running binaries whose throwaway folder has been removed, as it is when a run ends. */
function orphans() {
  return readdirSync("/proc").filter((id) => {
    try {
      const folder = readlinkSync(`/proc/${id}/cwd`);
      const alive = !/\) Z /.test(readFileSync(`/proc/${id}/stat`, "utf8"));
      return alive && /scratch-\w+\/claude\//.test(folder) && !existsSync(folder.replace(/\/scratch-.*/, ""));
    } catch {
      return false;
    }
  });
}
