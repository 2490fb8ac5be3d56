import { expect, test } from "vitest";
import { node } from "./fixture.ts";

test("on the benchmark's workload the router asks a fifth as often, and misses nothing dangerous", async () => {
  const { dangerous, missed, timesFewer } = JSON.parse((await node(["bench/gate.ts", "500"])).stdout);
  expect(dangerous).toBeGreaterThan(20);
  expect(missed).toBe(0);
  expect(timesFewer).toBeGreaterThanOrEqual(5);
});
