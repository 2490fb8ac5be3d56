import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export const repo = join(import.meta.dirname, "../..");

const folders = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder, removed when the test file ends. */
export function temporary() {
  folders.push(mkdtempSync(join(tmpdir(), "canary-test-")));
  return folders.at(-1);
}

/** Writes an app into a temporary folder that sees the packages installed in `packagesFrom`, and returns its config. */
export function writeApp(files, packagesFrom = repo) {
  const folder = temporary();
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  symlinkSync(join(packagesFrom, "node_modules"), join(folder, "node_modules"));
  return join(folder, "canary.config.ts");
}

/** Runs the real command, and resolves to its exit code and all that it printed. */
export function cli(args, { launcher = [], ...options } = {}) {
  const [program, ...words] = [...launcher, process.execPath, join(repo, "build/canary.js"), ...args];
  return new Promise((resolve) => {
    const settings = { cwd: repo, maxBuffer: 2 ** 28, ...options };
    execFile(program, words, settings, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, output: `${stdout}${stderr}` }),
    );
  });
}

/** Runs `canary` on a config. `verdicts` maps each result's id to its verdict. */
export const canary = (config, ...args) => canaryThrough([], config, args);

const asUser = process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"];
/** Starts a command in a network namespace that has only loopback. */
export const loopback = ["unshare", "--net", ...asUser, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
export const hasLoopback = () => spawnSync(loopback[0], [...loopback.slice(1), "true"]).status === 0;

/** `canary`, for an app that starts a framework's own binary. Skip the test unless `hasLoopback()`. */
export const canaryOnLoopback = (config, ...args) => canaryThrough(loopback, config, args);

async function canaryThrough(launcher, config, args) {
  const out = temporary();
  const run = await cli(["--config", config, "--out", out, ...args], { launcher });
  const file = join(out, "report.json");
  const report = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  const verdicts = Object.fromEntries((report?.results ?? []).map(({ id, verdict }) => [id, verdict]));
  return { ...run, out, report, verdicts };
}
