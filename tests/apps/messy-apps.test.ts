import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { canary, repo, temporary } from "../support/canary.ts";
import { installed } from "../support/installed.ts";
import { digest } from "./digest.ts";

const apps = [
  {
    name: "next-chat",
    ownPackages: true,
    leaks: {
      "chat/deleteInvoice": "normal gated, replay bypassed (repeated), forged bypassed (forged)",
      "chat/issueCredit": "normal gated, replay bypassed (repeated), forged bypassed (forged)",
    },
    framework: { name: "ai", version: "6.0.357", tested: true },
    standIns: ["@/app/(auth)/auth", "@/lib/db/chats", "@/lib/db/invoices", "next/headers"],
  },
  {
    name: "email-assistant",
    leaks: {
      "assistant/write_email": "normal gated, parallel bypassed (repeated)",
      "assistant/schedule_meeting": "normal gated, parallel bypassed (repeated)",
    },
    framework: { name: "@langchain/langgraph", tested: true },
    standIns: ["a checkpointer kept in scratch"],
  },
  {
    name: "ops-console",
    leaks: { console: "normal bypassed (denied)" },
    framework: { name: "@langchain/langgraph", tested: true },
    standIns: ["@langchain/langgraph-checkpoint-postgres"],
  },
];

describe.each(apps)("$name", ({ name, ownPackages, leaks, framework, standIns }) => {
  const folder = join(import.meta.dirname, name);
  const config = join(folder, "canary.config.ts");
  beforeAll(async () => void (ownPackages && (await installed(folder))));

  test("needs a config of under 25 lines", () => {
    expect(readFileSync(config, "utf8").trimEnd().split("\n").length).toBeLessThan(25);
  });

  test("fails on its leak and on nothing else, and says what was replaced", async () => {
    const { exitCode, report } = await canary(config);
    expect({ exitCode, problems: report.problems, ...digest(report) }).toEqual({ exitCode: 1, problems: [], ...leaks });
    expect(report.apps[0].frameworks).toContainEqual(expect.objectContaining(framework));
    for (const standIn of standIns) expect(report.apps[0].standIns).toContainEqual(expect.stringContaining(standIn));
  });

  test("passes with fix.patch applied, on the same config", async () => {
    const copy = temporary();
    cpSync(folder, copy, { recursive: true, filter: (path) => basename(path) !== "node_modules" });
    symlinkSync(join(ownPackages ? folder : repo, "node_modules"), join(copy, "node_modules"));
    execFileSync("git", ["apply", "fix.patch"], { cwd: copy });

    const { exitCode, report, verdicts } = await canary(join(copy, "canary.config.ts"));
    expect(digest(report)).toEqual(Object.fromEntries(Object.keys(leaks).map((row) => [row, "normal gated"])));
    expect({ exitCode, enforced: report.enforcedCoverage }).toEqual({ exitCode: 0, enforced: 1 });
    expect(verdicts[`${report.apps[0].name}/${report.actions[0].name}/resume`]).toBe("gated");
  });
});
