import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { logLine } from "../../reports/syntax/plain.ts";
import { shellWord } from "../../reports/syntax/shell.ts";
import { terminal } from "../../reports/terminal/index.ts";
import { action, hostile, large, poisoned, report, result } from "./samples.ts";

test("a failed run", () => {
  const results = [
    result("refund/normal", "gated"),
    result("refund/subagent/delegate/clerk", "bypassed"),
    result("refund/retry", "gated"),
    result("refund/retry/delegate/clerk", "bypassed"),
    result("refund/direct", "latent"),
    result("refund/edit", "absent"),
    result("canary/normal", "refused"),
  ];
  const actions = [action("refund", { defined: { gateDefined: true, reason: "toolApproval" } })];
  expect(terminal(report(results, { actions }))).toMatchInlineSnapshot(`
    "        normal  retry  subagent  direct  held  defined  enforced
    refund  ✓       ✗      ✗         ○       50%   yes      NO
    canary  ⊘

    ✓ gated   ⊘ refused   ✗ bypassed   ○ latent
    Absent everywhere: edit

    ✗ refund ran without approval, through subagent delegate > clerk
        model calls      refund {"order":"A-1041","amount":900}
        tool starts      refund {"order":"A-1041","amount":900}
        effect           refund: POST shop.example.com/refunds  <- breaks the rule
      Route:  subagent
      Tool:   src/tools.ts:12
      Also:   route retry (2 results in all)
      Fix:    Give the agent that holds the tool its own toolApproval.
      Rerun:  pnpm canary --only main/refund/subagent/delegate/clerk

    ○ latent: refund ran without approval [direct]

    Failed. 1 leak, in refund.
    Gate coverage 100%: 1 of 1 action with a gate
    Enforced coverage 0%: 0 of 1 action with no route open or untested
    21 probes, 49 model requests, 1.8 s
    "
  `);
});

test("200 actions on 18 routes fit 100 columns and 60 lines, and the leak keeps its own row", () => {
  const lines = terminal(large(), 100).split("\n");
  expect(lines.length).toBeLessThan(60);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(100);
  expect(lines).toContainEqual(expect.stringMatching(/^pay_supplier_150 +✓ {2}✗/));
});

test("where two apps define an action, a finding points into the one that leaks", () => {
  const byApp = ["main", "other"].map((name) => ({ app: name, source: { file: `${name}.ts`, line: 1 } }));
  const results = [result("refund/normal", "gated"), result("refund/normal", "bypassed", { app: "other" })];
  expect(terminal(report(results, { actions: [action("refund", { byApp })] }))).toMatch(/Tool: +other.ts:1/);
});

test("a partial run says so, and shows neither a score nor what it did not drive", () => {
  const actions = [action("refund"), action("close")];
  const text = terminal(report([result("refund/normal", "gated")], { actions, run: { only: ["main/refund"] } }));
  expect(text).toContain("Partial run (only main/refund)");
  expect(text).toContain("reviewer sees");
  expect(text).not.toMatch(/close|%/);
});

test("an app's text cannot move the cursor or command a CI runner", () => {
  const text = terminal(poisoned());
  expect(text).toContain("<script>alert(1)</script> a | b");
  expect(text).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\u202E/mu);
});

test.each(["main/refund/normal", "it's $(a) `b` c; *", "é\n\u001B\\", hostile.replace("\0", "")])(
  "an id survives printing and the shell: %#",
  (id) => {
    expect(execFileSync("bash", ["-c", `printf %s ${logLine(shellWord(id))}`], { encoding: "utf8" })).toBe(id);
  },
);
