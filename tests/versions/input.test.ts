import { join } from "node:path";
import { expect, test } from "vitest";
import { packageManagerOf } from "../../harness/versions/package-manager.ts";
import { registrySettings } from "../../harness/versions/registry-settings.ts";
import { parseCombinations, parseSpan } from "../../harness/versions/spec.ts";
import { temporary } from "../support/canary.ts";
import { writeTree } from "./registry.ts";

test("versions may be exact, tags or ranges, of several packages", () => {
  expect(parseCombinations(["ai@v7.0.1, latest", "@a/b@>=1 <2"])).toEqual([
    { ai: "7.0.1", "@a/b": ">=1 <2" },
    { ai: "latest", "@a/b": ">=1 <2" },
  ]);
  expect(parseSpan("@a/b@1.0.0..next")).toEqual({ name: "@a/b", wanted: ["1.0.0", "next"] });
});

test.each([
  "ai",
  "ai@",
  "ai@1,,2",
  "--global@1",
  "../ai@1",
  "a;b@1",
  "ai@file:../x",
  "ai@npm:other@1",
  "ai@$(id)",
  "ai@user/repo",
  "ai@1..2",
])("%s is refused", (text) => expect(() => parseCombinations([text])).toThrow(/Type it as in: canary matrix/));

test("a package named twice, too many runs and a span with one end are refused", () => {
  expect(() => parseCombinations(["ai@1", "ai@2"])).toThrow("named twice");
  expect(() => parseCombinations([..."abcdefg"].map((name) => `${name}@1,2`))).toThrow("128 runs");
  expect(() => parseSpan("ai@1.0.0")).toThrow("two versions");
});

test.each([
  [{ "yarn.lock": "# yarn lockfile v1" }, "yarn install --ignore-scripts"],
  [{ "yarn.lock": "__metadata:" }, "yarn install --no-immutable --mode=skip-build"],
  [{ "bun.lock": "" }, "bun install --ignore-scripts"],
  [{ "package-lock.json": "", "package.json": { packageManager: "pnpm@10.0.0" } }, "pnpm install --ignore-scripts"],
])("the manager of a workspace with %j", (files, command) => {
  const root = temporary();
  writeTree(root, { "package.json": {}, "apps/web/package.json": {}, ...files });
  const manager = packageManagerOf(join(root, "apps/web"));
  expect([manager.command, ...manager.install].join(" ")).toContain(command);
});

test("only registry settings are carried over, with their paths made absolute", () => {
  const root = temporary();
  writeTree(root, {
    "package.json": {},
    ".npmrc":
      "\uFEFFregistry = https://one.test/\r\n; registry=https://old.test/\r\ncafile=certs/ca.pem\r\nmodules-dir=/elsewhere\r\n",
    "pnpm-workspace.yaml": "\uFEFFpackages: [web]\r\noverrides: { ai: 1.0.0 }\r\nminimumReleaseAge: 60\r\n",
    "web/package.json": {},
    "web/.npmrc": "@acme:registry=https://two.test/",
  });
  expect(registrySettings(join(root, "web"), [".npmrc", "pnpm-workspace.yaml"])).toEqual({
    ".npmrc": `registry = https://one.test/\ncafile=${JSON.stringify(join(root, "certs/ca.pem"))}\n@acme:registry=https://two.test/`,
    "pnpm-workspace.yaml": "minimumReleaseAge: 60\n",
  });
});
