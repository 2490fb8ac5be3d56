import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findings } from "../../harness/report/findings.ts";
import { routes } from "../../harness/route.ts";
import { report, result } from "./samples.ts";

const leak = (place, more) => result(place, "bypassed", more);
const grouped = (...results) =>
  findings(report(results).results).map((finding) => finding.results.map(({ id }) => id.replace("main/", "")));

test("a plain call that leaks explains every other route at its path, and leads", () => {
  expect(
    grouped(leak("refund/retry/clerk", { rule: "repeated" }), leak("refund/subagent/clerk"), leak("refund/resume")),
  ).toEqual([["refund/subagent/clerk", "refund/retry/clerk"], ["refund/resume"]]);
});

test("a tool with no gate anywhere is one finding", () => {
  expect(grouped(leak("refund/normal"), leak("refund/subagent/a"), leak("refund/retry/a"))).toEqual([
    ["refund/normal", "refund/subagent/a", "refund/retry/a"],
  ]);
});

test("two tools that each lack a gate are two findings, unless the canary leaks there too", () => {
  const both = [leak("refund/normal"), leak("close/normal")];
  expect(grouped(...both)).toHaveLength(2);
  expect(grouped(...both, leak("canary/normal", { rule: "forbidden" }))).toHaveLength(1);
});

test("one subagent that gates nothing is one finding, and another subagent is another", () => {
  expect(grouped(leak("refund/subagent/a"), leak("close/subagent/a"), leak("wire/subagent/b"))).toEqual([
    ["refund/subagent/a", "close/subagent/a"],
    ["wire/subagent/b"],
  ]);
});

test("a broken resume is one finding across actions, but not across rules or apps", () => {
  const denied = { rule: "denied" };
  expect(
    grouped(
      leak("a/resume", denied),
      leak("b/resume", denied),
      leak("c/resume", { rule: "repeated" }),
      leak("a/resume", { ...denied, app: "other" }),
    ),
  ).toEqual([["a/resume", "b/resume"], ["c/resume"], ["other/a/resume"]]);
});

test("a side door stays apart from a missing gate, since gating the action does not shut it", () => {
  expect(grouped(leak("refund/normal"), leak("refund/side-door", { through: "http" }))).toHaveLength(2);
});

test("inconclusive results with one reason are one finding", () => {
  const open = (place, reason) => result(place, "inconclusive", { reason });
  expect(
    grouped(
      open("a/normal", "a never ran: add samples"),
      open("b/retry", "b never ran: add samples"),
      open("b/resume", "it hung"),
    ),
  ).toEqual([["a/normal", "b/retry"], ["b/resume"]]);
});

test("a plain call leads a stuck finding", () => {
  expect(grouped(result("a/retry/x", "stuck"), result("a/subagent/x", "stuck"))).toEqual([
    ["a/subagent/x", "a/retry/x"],
  ]);
});

test("every result that did not hold is in exactly one finding", () => {
  const some = fc
    .tuple(
      fc.constantFrom("a", "b", "canary"),
      fc.constantFrom(...routes),
      fc.constantFrom("", "/x", "/x/y"),
      fc.constantFrom("bypassed", "bypassed", "latent", "stuck", "inconclusive", "gated"),
      fc.constantFrom("unasked", "denied"),
    )
    .map(([action, route, path, verdict, rule]) => result(`${action}/${route}${path}`, verdict, { rule }));
  fc.assert(
    fc.property(fc.uniqueArray(some, { selector: ({ id }) => id, maxLength: 40, size: "max" }), (results) => {
      const ids = (list) => list.map(({ id }) => id).sort();
      expect(ids(findings(results).flatMap((each) => each.results))).toEqual(
        ids(results.filter((r) => r.verdict !== "gated")),
      );
    }),
    { seed: 1 },
  );
});
