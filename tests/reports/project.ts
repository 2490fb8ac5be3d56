import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const root = join(import.meta.dirname, "../..");

/** A throwaway git repository that holds `files` and sees this package's dependencies. */
export function project(files) {
  const folder = mkdtempSync(join(tmpdir(), "canary-reports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, content) =>
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const git = (...args) => execFileSync("git", args, { cwd: folder, encoding: "utf8" }).trim();

  for (const [name, content] of Object.entries({ "package.json": { type: "module" }, ...files })) write(name, content);
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  git("init", "--quiet");
  git("add", ".");
  git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--no-gpg-sign", "-m", "Start");

  function canary(args, env = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, "build/canary.js"), ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH, ...env },
      encoding: "utf8",
    });
    return { status, stdout, stderr };
  }
  return { folder, write, read, git, canary, json: (name) => JSON.parse(read(name)) };
}
