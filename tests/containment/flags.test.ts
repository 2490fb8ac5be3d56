import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFolders, run } from "./contained.ts";

test("module hooks and the compile cache work, also when the writable folder is behind a link", async () => {
  const { writable, outside } = makeFolders();
  const cache = makeFolders().outside;
  const link = join(outside, "link");
  symlinkSync(writable, link);

  const { inProbe } = await run("loader", { writable: link, cache, needs: { compileCache: cache } });

  expect(inProbe.load).toEqual({ seen: [], payloads: [], value: [2, true] });
  expect(readdirSync(cache, { recursive: true }).length).toBeGreaterThan(1);
  expect(readdirSync(writable).sort()).toEqual(["import", "probe load"]);
});
