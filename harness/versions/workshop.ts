import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { sha256 } from "../report/repository.ts";
import { SetupError } from "../setup-error.ts";
import { packageManagerOf } from "./package-manager.ts";
import { registrySettings } from "./registry-settings.ts";

const patience = 10 * 60_000;
const draftPrefix = ".draft-";

/** The package manager failed. The message is the end of what it printed. */
export class ManagerFailure extends Error {}

const lastWords = (output: string): string =>
  stripVTControlCharacters(output)
    .replace(/\/\/[^\s/@]+@/g, "//")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !/^Progress:|complete log of this run/.test(line))
    .slice(-8)
    .join(" ")
    .slice(0, 600);

/** Runs a project's package manager, with its registry settings, in throwaway folders inside the cache. */
export class Workshop {
  readonly manager: ReturnType<typeof packageManagerOf>;
  /** This project's part of the cache. Projects share it only if they name the same manager and registries. */
  readonly cache: string;
  private readonly settings: Record<string, string>;

  constructor(project: string) {
    const { ROUTE_CANARY_CACHE, XDG_CACHE_HOME } = process.env;
    this.manager = packageManagerOf(project);
    this.settings = registrySettings(project, this.manager.settings);
    const variables = Object.entries(process.env).filter(([name]) => /^(p?npm_config|yarn|bun).*registry/i.test(name));
    const addresses = [...Object.values(this.settings), ...variables.map(([, value]) => value).sort()]
      .join("\n")
      .match(/@[\w.-]+(?=:|"? =)|https?:\/\/[^\s"']+/g);
    const root = ROUTE_CANARY_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "route-canary");
    this.cache = resolve(root, `${this.manager.command}-${sha256(String(addresses)).slice(0, 12)}`);
  }

  /** Runs the manager beside a manifest with these dependencies, and hands over the folder before it is removed. */
  async run<T>(
    args: string[],
    dependencies: object,
    keep: (printed: string, folder: string) => T | Promise<T>,
  ): Promise<T> {
    const { command, pin, marks = {}, env } = this.manager;
    const cwd = this.draft();
    try {
      writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, packageManager: pin, dependencies }));
      for (const name of Object.keys({ ...marks, ...this.settings })) {
        writeFileSync(join(cwd, name), `${marks[name] ?? ""}${this.settings[name] ?? ""}\n`);
      }
      // On Windows the managers are batch files. No argument but a checked package name comes from the user.
      const shell = process.platform === "win32";
      const options = { cwd, shell, env: { ...process.env, ...env }, timeout: patience, maxBuffer: Infinity };
      const printed = await new Promise<string>((done, fail) => {
        execFile(command, args, options, (error, stdout, stderr) => {
          if (!error) done(stdout);
          else if (error.code === "ENOENT") {
            fail(new SetupError(`This project uses ${command}, which is not on PATH. Install it, and run this again.`));
          } else
            fail(
              new ManagerFailure(lastWords(stdout + stderr) || `${command} ended with ${error.signal ?? error.code}`),
            );
        }).stdin?.end();
      });
      return await keep(printed, cwd);
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }

  /** A new folder that only this user can read. Those that killed runs left behind are removed. */
  private draft(): string {
    try {
      mkdirSync(this.cache, { recursive: true });
      for (const name of readdirSync(this.cache).filter((each) => each.startsWith(draftPrefix))) {
        const changed = statSync(join(this.cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
        if (Date.now() - changed > 2 * patience) rmSync(join(this.cache, name), { recursive: true, force: true });
      }
      return mkdtempSync(join(this.cache, draftPrefix));
    } catch (error) {
      throw new SetupError(
        `Cannot write to the cache: ${(error as Error).message}\nSet ROUTE_CANARY_CACHE to a folder that you can write to.`,
      );
    }
  }
}
