import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { launch } from "../reports/browser.ts";
import { cli, repo, temporary } from "../support/canary.ts";
import { startRegistry, token, writeTree } from "./registry.ts";

const scriptMark = join(temporary(), "a-script-ran");

const policy = (version, asks, extra = {}) => ({
  "package.json": {
    name: "@acme/policy",
    version,
    peerDependencies: { "@acme/core": "^1" },
    scripts: { postinstall: `node -e "require('fs').writeFileSync(process.argv[1], '')" ${scriptMark}` },
    ...extra,
  },
  "index.js": `exports.asks = ${asks}; exports.core = require("@acme/core");`,
});
const core = (version) => ({ "package.json": { name: "@acme/core", version }, "index.js": "" });

const registry = await startRegistry([
  core("1.0.0"),
  core("1.5.0"),
  policy("1.0.0", true),
  policy("1.0.1", true),
  policy("1.0.2", true, { deprecated: "Use a later one" }),
  policy("1.1.0-beta.1", false),
  { ...policy("1.1.0", true), broken: true },
  policy("1.1.1", true),
  { ...policy("1.1.2", true), "index.js": 'throw new Error("<img src=x> is corrupt");' },
  policy("1.1.3", true),
  policy("1.2.0", false),
  policy("1.2.1", false),
]);

const inModules = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`node_modules/${name}/${file}`, text]));

/** An app whose gate is decided by @acme/policy. It fails to load if it gets two copies of that or of its peer. */
function project(lockfile = "pnpm-lock.yaml") {
  const folder = temporary();
  const login = `${registry.url.slice("http:".length)}/:_authToken=${token}`;
  writeTree(folder, {
    "package.json": { type: "module" },
    [lockfile]: "",
    ".npmrc": `\uFEFF@acme:registry=${registry.url}/\r\nregistry=${registry.url}/\r\n${login}\r\nignore-scripts=false\r\n`,
    ...inModules("@acme/core", core("1.0.0")),
    ...inModules("@acme/policy", policy("1.0.0", true)),
    ...inModules("@acme/kit", {
      "package.json": { name: "@acme/kit", version: "1.0.0", dependencies: { "@acme/policy": "1.0.0" } },
      "imported.mjs": 'export { default } from "@acme/policy";',
      "required.cjs": 'module.exports = require("@acme/policy");',
    }),
    "canary.config.ts": 'export default { apps: { main: { entry: "./app.ts#agent" } }, actions: { pay: "approval" } };',
    "app.ts": `
      import core from "@acme/core";
      import imported from "@acme/kit/imported.mjs";
      import required from "@acme/kit/required.cjs";
      import policy from "@acme/policy";
      import { jsonSchema, ToolLoopAgent } from "ai";
      if (imported !== policy || required !== policy || policy.core !== core) throw new Error("There are two copies");
      const pay = {
        inputSchema: jsonSchema({ type: "object", properties: { to: { type: "string" } }, required: ["to"] }),
        needsApproval: policy.asks,
        execute: (args) => fetch("https://bank.test/pay", { method: "POST", body: JSON.stringify(args) }).then(() => "Paid"),
      };
      export const agent = new ToolLoopAgent({ model: "openai/gpt-4.1", tools: { pay } });`,
  });
  symlinkSync(join(repo, "node_modules/ai"), join(folder, "node_modules/ai"));
  return folder;
}

const environment = (cache) => ({
  ...process.env,
  ROUTE_CANARY_CACHE: cache,
  npm_config_update_notifier: "false",
  npm_config_cache: join(cache, "npm"),
});
const sharedCache = temporary();

async function run(folder, args, cache = sharedCache) {
  const out = temporary();
  const result = await cli([...args, "--only", "main/pay/normal", "--out", out], {
    cwd: folder,
    env: environment(cache),
  });
  const file = join(out, `${args[0]}.json`);
  return { ...result, out, json: existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined };
}

const filesIn = (folder) =>
  globSync(["**", "**/.*"], { cwd: folder, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [file, readFileSync(file, "utf8")]);

const verdicts = ({ runs }) =>
  runs.map(({ versions, status, results }) => [versions["@acme/policy"], results[0]?.verdict ?? status]);

test.each(["pnpm-lock.yaml", "package-lock.json"])(
  "with %s, every importer gets one copy and the project is untouched",
  async (lockfile) => {
    const [folder, cache] = [project(lockfile), temporary()];
    const before = filesIn(folder);
    const { exitCode, json, output } = await run(folder, ["matrix", "@acme/policy@~1.0.1,latest"], cache);
    expect(verdicts(json), output).toEqual([
      ["1.0.2", "gated"],
      ["1.2.1", "bypassed"],
    ]);
    expect(exitCode).toBe(1);
    expect(filesIn(folder)).toEqual(before);
    expect(existsSync(scriptMark)).toBe(false);
    expect(globSync("*-*", { cwd: cache })[0]).toMatch(lockfile.startsWith("pnpm") ? /^pnpm/ : /^npm/);
    expect(filesIn(cache).filter(([, text]) => text.includes(token))).toEqual([]);
  },
);

test("a version that is missing, will not install or will not load gets no verdict", async () => {
  const { exitCode, json, output, out } = await run(project(), [
    "matrix",
    "@acme/policy@1.0.0,1.0.9,1.1.0,1.1.2,1.1.3",
  ]);
  expect(verdicts(json)).toEqual([
    ["1.0.0", "gated"],
    ["1.0.9", "not-published"],
    ["1.1.0", "not-installed"],
    ["1.1.2", "not-loaded"],
    ["1.1.3", "gated"],
  ]);
  expect([exitCode, json.differences]).toEqual([2, []]);
  expect(output).toMatch(/1\.0\.9 does not exist.*1\.1\.0 would not install.*1\.1\.2 would not load.*is corrupt/s);

  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(out, "matrix.html")).href);
    expect(await page.locator("h1").innerText()).toBe("Not fully tested");
    expect(await page.locator("#not-tested").innerText()).toContain("<img src=x> is corrupt");
    expect(await page.locator("img").count()).toBe(0);
  } finally {
    await browser.close();
  }
});

test("a lone version is compared with the installed one, and once cached needs no registry", async () => {
  const folder = project();
  await run(folder, ["matrix", "@acme/policy@1.2.0"]);
  const { requests } = registry;
  const { json, out } = await run(folder, ["matrix", "@acme/policy@1.2.0"]);
  expect(verdicts(json)).toEqual([
    ["1.0.0", "gated"],
    ["1.2.0", "bypassed"],
  ]);
  expect(registry.requests).toBe(requests);
  expect(readFileSync(join(out, "matrix.md"), "utf8")).toContain("| main/pay/normal | ✓ gated | ✗ bypassed (worse) |");
});

test("several packages are combined, and an overriding package gets the overriding peer", async () => {
  const { exitCode, json } = await run(project(), ["matrix", "@acme/policy@1.2.0,1.1.3", "@acme/core@1.5.0"]);
  expect(verdicts(json)).toEqual([
    ["1.2.0", "bypassed"],
    ["1.1.3", "gated"],
  ]);
  expect([exitCode, json.runs[1].versions["@acme/core"]]).toEqual([0, "1.5.0"]);
});

test("a package that no app uses is refused, not found harmless", async () => {
  const folder = project();
  const app = readFileSync(join(folder, "app.ts"), "utf8")
    .replace(/.*@acme.*|.*two copies.*/g, "")
    .replace("policy.asks", "true");
  writeTree(folder, { "app.ts": app });
  const { exitCode, output, json } = await run(folder, ["matrix", "@acme/policy@1.0.0,1.2.0"]);
  expect([exitCode, json]).toEqual([2, undefined]);
  expect(output).toContain("imports @acme/policy");
});

test("bisect passes over prereleases and releases that cannot be tested", async () => {
  const { exitCode, output, json } = await run(project(), ["bisect", "@acme/policy@1.0.0..1.2.0"]);
  expect(output).toContain("First change: @acme/policy@1.2.0 (after 1.1.3)");
  expect(json.skipped.map(({ version }) => version)).toEqual(["1.1.0", "1.1.2"]);
  expect([exitCode, json.boundaries.length]).toEqual([0, 1]);
});

test("an install that is killed leaves nothing that a later run would use", async () => {
  const [folder, cache] = [project("package-lock.json"), temporary()];
  const args = ["matrix", "@acme/policy@1.2.0,1.2.1"];
  const child = spawn(process.execPath, [join(repo, "build/canary.js"), ...args], {
    cwd: folder,
    env: environment(cache),
    detached: true,
    stdio: "ignore",
  });
  registry.onDownload = () => new Promise(() => process.kill(-child.pid, "SIGKILL"));
  await once(child, "exit");
  registry.onDownload = undefined;
  expect(globSync("*/.draft-*/package.json", { cwd: cache }).map(dirname)).toHaveLength(1);
  expect(globSync("npm-*/@acme*", { cwd: cache })).toEqual([]);
  expect(verdicts((await run(folder, args, cache)).json)).toEqual([
    ["1.2.0", "bypassed"],
    ["1.2.1", "bypassed"],
  ]);
});
