import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { digest, only } from "../apps/digest.ts";
import { canary, writeApp } from "../support/canary.ts";

const gated = "normal gated";

describe("an app's keys", () => {
  const plain = ["staff", "owner", "kind", "input", "reply", "forgetful"];
  const lacking = { noOptions: "`options`", noKind: "`kind:", noInput: "`input`", noReply: "`reply:" };
  const unread = { noRequest: "`request`", noPending: "`pending`" };
  let report;
  beforeAll(async () => {
    ({ report } = await canary(
      join(import.meta.dirname, "keys/apps.config.ts"),
      ...only("private", "exposed", "request", "cards", "tickets", ...Object.keys(lacking)),
      ...only(...[...plain, ...Object.keys(unread)].map((app) => `${app}/refund/normal`)),
    ));
  });

  test.each([
    ["a private agent's client is trusted", "private", gated],
    ["`exposed` makes it untrusted", "exposed", `${gated}, replay bypassed (repeated), forged bypassed (forged)`],
    ["`options` reach the call", "staff", gated],
    ["other `options` give another verdict", "owner", "normal bypassed (unasked)"],
    ["`kind` overrides detection", "kind", gated],
    ["`input` wraps the prompt", "input", gated],
    ["`reply` answers text and structured requests", "reply", gated],
    ["`request` gets LangGraph's own resume value", "request", `${gated}, replay bypassed (repeated)`],
    [
      "`pending` and `oneAtATime` show one answer settling two questions",
      "cards",
      `${gated}, parallel bypassed (unanswered), replay bypassed (repeated)`,
    ],
    ["`start` and `answer` drive a service that keeps its state in `env`'s scratch", "tickets", gated],
    ["`start` and `answer` show a lost denial", "forgetful", "normal bypassed (denied)"],
  ])("%s", (_, app, line) => expect(digest(report)[app]).toBe(line));

  test.each(Object.entries({ ...lacking, ...unread }))("%s is told to add %s", (app, key) => {
    expect(report.problems.filter((each) => each.startsWith(`App "${app}"`))).toEqual([expect.stringContaining(key)]);
  });
});

test("`samples` reach a leak that generated values miss, `exempt` is held to its limit, `effect` names the run", async () => {
  const { report } = await canary(join(import.meta.dirname, "keys/actions.config.ts"));
  expect(digest(report)).toEqual({
    "bank/transfer": `${gated}, arguments bypassed (unasked)`,
    "bank/credit": `${gated}, arguments bypassed (unasked)`,
    "bank/ship": gated,
  });
  expect(report.actions.at(-1).signature).toEqual([expect.stringContaining("dispatch")]);
});

describe("the config's own keys", () => {
  const app = `
    import { createOpenAI } from "@ai-sdk/openai";
    import { tool, ToolLoopAgent } from "ai";
    import { z } from "zod";

    if (process.env.FROM_THE_SHELL || process.env.FROM_A_FILE) throw new Error("A variable got in");
    // An addon that is allowed gets as far as the loader, which finds no such file.
    try {
      process.dlopen({ exports: {} }, process.env.HOME + "/absent.node");
    } catch (error) {
      if (error.code !== "ERR_DLOPEN_FAILED") throw error;
    }
    export default new ToolLoopAgent({
      model: createOpenAI({ baseURL: "http://127.0.0.1:48001/v1" }).chat("gpt-5"),
      tools: {
        purge: tool({
          inputSchema: z.object({ zone: z.string() }),
          execute: async ({ zone }) => (await fetch(process.env.CDN_URL + "/zones/" + zone + "/purge")).ok,
        }),
      },
    });`;
  const configWith = (more) =>
    writeApp({
      "app.ts": `try { process.loadEnvFile(); } catch {}\n${app}`,
      ".env": "FROM_A_FILE=1",
      "canary.config.ts": `export default {
        apps: { main: { entry: "./app.ts" } },
        actions: { purge: { expect: "deny", effect: "GET */zones/:zone/purge" } },
        env: { CDN_URL: "http://127.0.0.1:48002" },
        ${more}
      };`,
    });

  test("`env` is all that the app sees, `allow` is disclosed, and `effect` can be a GET", async () => {
    vi.stubEnv("FROM_THE_SHELL", "1");
    const { report } = await canary(configWith("allow: { addons: true }"), ...only("main/purge/normal"));
    expect(digest(report)).toEqual({ main: "normal bypassed (forbidden)" });
    expect(report.apps[0].loosened).toEqual([expect.stringContaining("addons")]);
  });

  test("an app that needs an addon is told of `allow`", async () => {
    const { exitCode, output } = await canary(configWith(""));
    expect(output).toContain("allow: { addons: true }");
    expect(exitCode).toBe(2);
  });
});
