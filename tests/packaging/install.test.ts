import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { agent, graph } from "../init/project.ts";
import { repo, temporary } from "../support/canary.ts";

const { devDependencies, dependencies, exports } = JSON.parse(readFileSync(join(repo, "package.json"), "utf8"));
const pinned = (...names) =>
  Object.fromEntries(names.map((name) => [name, devDependencies[name] ?? dependencies[name]]));

// A user's shell has none of the settings that a package script is given, nor this checkout's programs.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|command|execpath)|NODE_PATH|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules/.bin"))
    .join(":"),
};

const attempt = (cwd, [program, ...args]) =>
  new Promise((resolve) =>
    execFile(program, args, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, output: stdout + stderr }),
    ),
  );

async function run(cwd, command) {
  const { exitCode, stdout, output } = await attempt(cwd, command);
  expect(exitCode, `${command.join(" ")}\n${output}`).toBe(0);
  return stdout;
}

const sources = {};

beforeAll(async () => {
  const clone = temporary();
  const files = (await run(repo, ["git", "ls-files", "-zco", "--exclude-standard"])).split("\0");
  for (const file of files.filter((name) => name && !name.startsWith("tests/") && existsSync(join(repo, name)))) {
    cpSync(join(repo, file), join(clone, file));
  }
  await run(clone, ["git", "init"]);
  await run(clone, ["git", "add", "."]);
  await run(clone, [
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Working tree",
  ]);
  sources.git = `git+${pathToFileURL(clone).href}`;

  const packed = temporary();
  symlinkSync(join(repo, "node_modules"), join(clone, "node_modules"));
  await run(clone, ["npm", "pack", "--pack-destination", packed]);
  sources.tarball = join(packed, readdirSync(packed)[0]);
});

/** The commands of docs/getting-started.md. */
const installs = {
  npm: (source) => ["npm", "install", "--save-dev", "--prefer-offline", "--no-audit", source],
  pnpm: (source) => [
    "pnpm",
    "add",
    "--save-dev",
    "--allow-build=!esbuild",
    ...(source.startsWith("git+") ? [`--allow-build=route-canary@${source}`] : []),
    source,
  ],
};

async function install(manager, source, packages, files) {
  const folder = temporary();
  const manifest = JSON.stringify({ name: "app", type: "module", dependencies: packages }, null, 2);
  for (const [name, text] of Object.entries({ "package.json": manifest, ...files }))
    writeFileSync(join(folder, name), text);
  await run(folder, installs[manager](sources[source]));
  return folder;
}

async function verdict(manager, folder) {
  const { exitCode, output } = await attempt(folder, [manager, "run", "canary"]);
  const file = join(folder, "canary-report/report.json");
  expect(existsSync(file), output).toBe(true);
  const { results, problems } = JSON.parse(readFileSync(file, "utf8"));
  const failed = results.filter((result) => ["bypassed", "inconclusive"].includes(result.verdict));
  return { exitCode, problems, failing: [...new Set(failed.map(({ action }) => action))] };
}

const fixed = agent.replace("toolApproval: {", 'toolApproval: { closeAccount: "user-approval",');
const init = { npm: ["npx", "route-canary", "init", "--yes"], pnpm: ["pnpm", "canary", "init", "--yes"] };

describe("outside the checkout", { timeout: 900_000 }, () => {
  test.each([
    ["npm", "tarball"],
    ["pnpm", "tarball"],
    ["npm", "git"],
    ["pnpm", "git"],
  ])("%s installs the %s, and init and a run find the leak and then pass its fix", async (manager, source) => {
    const folder = await install(manager, source, pinned("ai", "zod"), { "agent.ts": agent });
    const installed = readdirSync(join(folder, manager === "npm" ? "node_modules" : "node_modules/.pnpm"));
    expect(
      installed.filter((name) => /langchain|mastra|anthropic|modelcontext|^@openai|pglite|vitest/.test(name)),
    ).toEqual([]);

    await run(folder, init[manager]);
    expect(await verdict(manager, folder)).toEqual({ exitCode: 1, problems: [], failing: ["closeAccount"] });
    writeFileSync(join(folder, "agent.ts"), fixed);
    expect(await verdict(manager, folder)).toEqual({ exitCode: 0, problems: [], failing: [] });
  });

  test("a LangChain app needs no AI SDK, and runs the canary in its own vitest", async () => {
    const packages = pinned(
      "langchain",
      "@langchain/core",
      "@langchain/langgraph",
      "@langchain/openai",
      "zod",
      "vitest",
    );
    const folder = await install("pnpm", "tarball", packages, {
      "graph.ts": graph,
      "canary.config.ts": `export default {
        apps: { main: { entry: "./graph.ts#graph", answers: { approve: "go", deny: "stop" } } },
        actions: { wire: "approval" },
        env: { BANK_URL: "https://bank.test" },
      };`,
      "canary.test.ts":
        'import { testCanary } from "route-canary/vitest"; await testCanary({ only: ["main/wire/normal"] });',
    });
    expect(await run(folder, ["pnpm", "vitest", "run", "--no-color"])).toMatch(/Tests +1 passed \(1\)/);
  });

  test("every export loads and its types check, with no framework installed", async () => {
    const paths = Object.keys(exports).filter((path) => !/vitest|json$/.test(path));
    const folder = await install("pnpm", "tarball", pinned("typescript", "@types/node"), {
      "tsconfig.json":
        '{ "compilerOptions": { "module": "nodenext", "strict": true, "noEmit": true, "types": ["node"], "skipLibCheck": false } }',
      "use.ts": `${paths.map((path, index) => `export * as module${index} from "route-canary${path.slice(1)}";`).join("\n")}
        import { defineConfig, type Report } from "route-canary";
        import schema from "route-canary/report.schema.json" with { type: "json" };
        // @ts-expect-error: not an expectation
        defineConfig({ apps: {}, actions: { refund: "maybe" } });
        // @ts-expect-error: not a verdict
        export const verdict: Report["results"][number]["verdict"] = "fine";
        console.log(schema.type);`,
    });
    expect(await run(folder, ["node", "use.ts"])).toBe("object\n");
    await run(folder, ["pnpm", "tsc"]);
  });
});
