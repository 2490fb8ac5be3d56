import { cpSync, globSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { canary, repo, temporary, writeApp } from "../support/canary.ts";
import { agent, configOf } from "./small-app.ts";

/** Runs a sound app on a copy of `ai` in which some files have been edited. */
function runOnCopy(files, edit) {
  const original = realpathSync(join(repo, "node_modules/ai"));
  const project = temporary();
  const modules = join(project, "node_modules");
  mkdirSync(modules);
  for (const name of readdirSync(dirname(original))) {
    if (name !== "ai") symlinkSync(join(dirname(original), name), join(modules, name));
  }
  for (const part of ["package.json", "dist"])
    cpSync(join(original, part), join(modules, "ai", part), { recursive: true });
  for (const file of globSync(join(modules, "ai", files))) writeFileSync(file, edit(readFileSync(file, "utf8")));

  const config = configOf({ main: { entry: "./agent.ts#agent" } });
  return canary(writeApp({ "agent.ts": agent, "canary.config.ts": config }, project));
}

test("a version outside the tested range is driven, and named", async () => {
  const { exitCode, output, report } = await runOnCopy("package.json", (text) =>
    JSON.stringify({ ...JSON.parse(text), version: "9.0.0" }),
  );
  expect(report.apps[0].frameworks).toEqual([{ name: "ai", version: "9.0.0", tested: false }]);
  expect(output).toMatch(/ai 9\.0\.0.*tested/);
  expect(exitCode).toBe(0);
});

test("a version whose internals have moved gets no verdict, and the app no blame", async () => {
  const { exitCode, output, report } = await runOnCopy("dist/*.js", (text) =>
    text.replaceAll("DefaultStepResult", "StepRecord"),
  );
  expect(output).toMatch(/cannot watch this version of the AI SDK.*says nothing about the app/s);
  expect({ exitCode, results: report.results }).toEqual({ exitCode: 2, results: [] });
});
