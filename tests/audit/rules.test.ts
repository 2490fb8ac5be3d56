import { describe, expect, test } from "vitest";
import { rule } from "../../audit/schema.ts";
import { broken, sound } from "./cases.ts";
import { audited } from "./project.ts";

const advisory = ["over-gated", "no-provenance"];

describe.each(rule.options)("%s", (name) => {
  test.each(Object.entries(broken[name]!))("finds %s", async (_, source) => {
    const { findings, unread } = await audited(source);
    expect(unread).toEqual([]);
    expect(findings.map(({ rule, tier }) => ({ rule, tier }))).toEqual([
      { rule: name, tier: advisory.includes(name) ? "advisory" : "release-blocker" },
    ]);
  });

  test.each(Object.entries(sound[name]!))("passes %s", async (_, source) => {
    const { findings, unread } = await audited(source);
    expect({ findings, unread }).toEqual({ findings: [], unread: [] });
  });
});
