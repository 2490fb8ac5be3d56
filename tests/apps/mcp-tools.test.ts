import { join } from "node:path";
import { expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { digest } from "./digest.ts";

test("tools that an app loads from an MCP server are driven, unless the server is a child process", async () => {
  const { report } = await canary(join(import.meta.dirname, "mcp-tools/canary.config.ts"));
  expect(digest(report)).toEqual({
    "memory/pay": "normal gated",
    "memoryLeaky/pay": "normal bypassed (unasked)",
    "http/pay": "normal gated",
    "httpLeaky/pay": "normal bypassed (unasked)",
    "prefixed/bank_pay": "normal gated",
    "unprefixed/bank_pay": "normal bypassed (unasked)",
  });
  expect(report.problems).toEqual([expect.stringMatching(/^App "stdio": .*blocked by .*containment.*`modules`/s)]);
});
