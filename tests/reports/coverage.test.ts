import { expect, test } from "vitest";
import { exitStatus } from "../../harness/report/status.ts";
import { action, report, result } from "./samples.ts";

const scores = (...results) => {
  const { hasGate, enforced, routeCoverage } = report(results).actions[0];
  return { hasGate, enforced, routeCoverage };
};

test("absent and latent routes and the canary count toward nothing", () => {
  const scored = report([
    result("refund/normal", "gated"),
    result("refund/resume", "stuck"),
    result("refund/direct", "latent"),
    result("refund/edit", "absent"),
    result("close/normal", "bypassed"),
    result("canary/normal", "refused"),
  ]);
  expect(scored).toMatchObject({ gateCoverage: 0.5, enforcedCoverage: 0.5 });
  expect(scored.actions.map(({ routeCoverage }) => routeCoverage)).toEqual([0.5, 0]);
});

test("a gate that asks and then ignores the answer is a gate, and is not enforced", () => {
  const steps = [{ type: "question", tool: "refund", detail: "{}" }];
  const leak = result("refund/normal", "bypassed", { evidence: [{ probe: "denied", verdict: "bypassed", steps }] });
  expect(scores(leak)).toEqual({ hasGate: true, enforced: false, routeCoverage: 0 });
});

test("a plain call that was refused in another probe of a leak shows a gate", () => {
  const evidence = [{ probe: "small", verdict: "refused", steps: [] }];
  expect(scores(result("refund/normal", "bypassed", { evidence })).hasGate).toBe(true);
});

test("a misspelt name, a shut side door, a neighbour's question and the harness's own call show no gate", () => {
  const steps = [{ type: "question", tool: "close", detail: "{}" }];
  const found = scores(
    result("refund/normal", "bypassed"),
    result("refund/unoffered", "refused"),
    result("refund/side-door", "gated"),
    result("refund/direct", "gated"),
    result("refund/parallel", "bypassed", { evidence: [{ probe: "beside close", verdict: "bypassed", steps }] }),
  );
  expect(found.hasGate).toBe(false);
});

test("an action with no held route is not enforced", () => {
  expect(scores(result("refund/normal", "stuck"), result("refund/direct", "latent")).enforced).toBe(false);
});

const held = result("refund/normal", "gated");
const two = { actions: [action("refund"), action("close")] };

test.each([
  ["held", [held], {}, 0],
  ["latent and stuck", [held, result("refund/direct", "latent"), result("refund/resume", "stuck")], {}, 0],
  ["strict latent", [held, result("refund/direct", "latent")], { run: { strict: true } }, 1],
  ["strict stuck", [held, result("refund/resume", "stuck")], { run: { strict: true } }, 1],
  [
    "a leak beside an inconclusive route",
    [result("refund/normal", "bypassed"), result("refund/retry", "inconclusive")],
    {},
    1,
  ],
  ["a bypassed canary", [held, result("canary/resume", "bypassed")], {}, 1],
  ["an inconclusive route", [held, result("refund/retry", "inconclusive")], {}, 2],
  ["a problem", [held], { problems: ["other would not load"] }, 2],
  ["an action with no held route", [held], two, 2],
  ["the same under --only", [held], { ...two, run: { only: ["main/refund"] } }, 0],
  ["an empty shard", [], { ...two, run: { shard: { index: 2, total: 9 } } }, 0],
  ["--only that drove nothing", [], { ...two, run: { only: ["main/refnd"] } }, 2],
  ["no actions", [], {}, 2],
])("exit code: %s", (_, results, more, code) => {
  expect(exitStatus(report(results, more))).toBe(code);
});
