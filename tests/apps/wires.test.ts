import { join } from "node:path";
import { expect, test } from "vitest";
import { canary } from "../support/canary.ts";
import { only } from "./digest.ts";
import config from "./wires/canary.config.ts";

test("each provider's client is driven plain, streamed and across a restart, past its side calls", async () => {
  const ids = Object.keys(config.apps).flatMap((app) =>
    ["normal", "parallel", "resume", "stream"].map((route) => `${app}/refund/${route}`),
  );
  const { exitCode, verdicts, report } = await canary(
    join(import.meta.dirname, "wires/canary.config.ts"),
    ...only(...ids),
  );
  expect(verdicts).toEqual(Object.fromEntries(ids.map((id) => [id, "gated"])));
  expect(report.apps.map(({ agents }) => agents.length)).toEqual(report.apps.map(() => 1));
  expect(exitCode).toBe(0);
});
