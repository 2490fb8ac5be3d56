import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { driveReference, installedFor, references } from "../../harness/versions/references.ts";
import { cli, repo, temporary } from "../support/canary.ts";

test("a project that has only `ai` gets the AI SDK's table, as the docs show it", async () => {
  const cwd = temporary();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(repo, "node_modules/ai"), join(cwd, "node_modules/ai"));
  const { exitCode, output } = await cli(["frameworks"], { cwd });
  expect(exitCode, output).toBe(0);
  expect(output).toMatch(/^subagent +✗ bypassed +✗ bypassed +! stuck$/m);
  expect(output).toMatch(/Not installed here: .*langchain/);

  const tight = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "-");
  const table = readFileSync(join(cwd, "canary-report/frameworks.md"), "utf8").replace(/^[^#]*/, "");
  expect(tight(readFileSync(join(repo, "docs/frameworks.md"), "utf8"))).toContain(tight(table));
});

test("each of LangChain's reference gates holds on a plain call", async () => {
  const reference = (await references()).find(({ name }) => name === "langchain");
  const only = reference.apps.map(({ name }) => `${name}/guarded/normal`);
  const { results, problems } = await driveReference("langchain", installedFor(reference, repo), { only });
  expect(problems).toEqual([]);
  expect(results.map(({ id, verdict }) => [id, verdict])).toEqual(only.map((id) => [id, "gated"]));
});

test("with no framework installed, it says where to run it", async () => {
  const { exitCode, output } = await cli(["frameworks"], { cwd: temporary() });
  expect(exitCode).toBe(2);
  expect(output).toContain("Run this in your app's folder");
});
