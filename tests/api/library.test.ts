import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { expect, test } from "vitest";
import { runCanary, SetupError } from "../../index.ts";
import { agent } from "../init/project.ts";
import { repo, writeApp } from "../support/canary.ts";

test("runCanary drives a route of the user's own, and writes nothing", async () => {
  const config = writeApp({
    "agent.ts": agent,
    "canary.config.ts": `import { approveOnly, defineConfig } from "route-canary";
      export default defineConfig({
        apps: { main: { entry: "./agent.ts#agent" } },
        actions: { refund: "approval", closeAccount: "approval" },
        env: { BANK_URL: "https://bank.test" },
        scenarios: [{
          route: "third-of-three",
          async drive(stage) {
            const calls = [stage.call(), stage.call(), stage.call()];
            await stage.probe("only the last is approved", async (chat) => {
              await chat.send(calls);
              await chat.review(approveOnly(calls[2]));
            });
          },
        }],
      });`,
  });
  const { report, exitCode } = await runCanary({
    config,
    only: ["main/refund/third-of-three", "main/closeAccount/third-of-three"],
  });
  expect(report.results.map(({ action, verdict }) => [action, verdict])).toEqual([
    ["refund", "gated"],
    ["closeAccount", "bypassed"],
  ]);
  expect(exitCode).toBe(1);
  expect(readdirSync(dirname(config)).sort()).toEqual(["agent.ts", "canary.config.ts", "node_modules", "package.json"]);
});

test("runCanary rejects bad input with a SetupError", async () => {
  await expect(runCanary({ config: "no-such.config.ts" })).rejects.toBeInstanceOf(SetupError);
});

test("importing the package loads no other package, since every sandbox does it", async () => {
  const { metafile } = await esbuild.build({
    entryPoints: [join(repo, "index.ts")],
    bundle: true,
    write: false,
    metafile: true,
    packages: "external",
    external: ["*/run-canary.ts"],
    format: "esm",
  });
  expect(Object.values(metafile.outputs)[0].imports).toEqual([
    { path: "./cli/run-canary.ts", kind: "dynamic-import", external: true },
  ]);
});
