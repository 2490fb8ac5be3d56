import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findLockfile } from "../report/repository.ts";
import { ancestors, copyIn } from "./redirect.ts";

export interface PackageManager {
  command: string;
  /** Installs a folder's manifest as plain folders, which stay whole when moved, and runs no script. */
  install: string[];
  /** Prints JSON that holds a package's `versions` and `dist-tags`. */
  list(name: string): string[];
  /** The project's files from which it reads registry settings. */
  settings: string[];
  /** Files without which it would take the folder for part of a project above it. */
  marks?: Record<string, string>;
  env?: Record<string, string>;
}

const view = (name: string): string[] => ["view", name, "versions", "dist-tags", "--json"];

const managers = {
  npm: {
    command: "npm",
    install: ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
    list: view,
    settings: [".npmrc"],
  },
  pnpm: {
    command: "pnpm",
    install: ["install", "--ignore-scripts", "--config.node-linker=hoisted"],
    list: view,
    settings: [".npmrc", "pnpm-workspace.yaml"],
    marks: { "pnpm-workspace.yaml": "packages: []\n" },
  },
  yarn: {
    command: "yarn",
    install: ["install", "--ignore-scripts", "--non-interactive"],
    list: (name) => ["info", name, "--json"],
    settings: [".npmrc", ".yarnrc"],
  },
  berry: {
    command: "yarn",
    install: ["install", "--no-immutable", "--mode=skip-build"],
    list: (name) => ["npm", "info", name, "--fields", "versions,dist-tags", "--json"],
    settings: [".yarnrc.yml"],
    marks: { "yarn.lock": "" },
    env: { YARN_NODE_LINKER: "node-modules" },
  },
  bun: {
    command: "bun",
    install: ["install", "--ignore-scripts", "--linker=hoisted"],
    list: (name) => ["info", name, "--json"],
    settings: [".npmrc", "bunfig.toml"],
  },
} satisfies Record<string, PackageManager>;

function byLockfile(file: string): string {
  const name = /^(pnpm|yarn|bun)/.exec(basename(file))?.[1] ?? "npm";
  return name === "yarn" && !readFileSync(file, "utf8").includes("__metadata:") ? "yarn@1." : name;
}

/**
 * The package manager of the project that holds a folder: by `packageManager`, else by its lockfile, else the one that
 * started this command, else npm. `pin` is the `packageManager` field.
 */
export function packageManagerOf(folder: string): PackageManager & { pin: string | undefined } {
  const lockfile = findLockfile(folder);
  const pin = ancestors(folder)
    .filter((each) => each.length >= dirname(lockfile ?? "").length && existsSync(join(each, "package.json")))
    .map((each) => copyIn(each).packageManager)
    .find(Boolean);
  const named = pin ?? (lockfile && byLockfile(lockfile)) ?? process.env.npm_config_user_agent ?? "";
  const name = (["pnpm", "yarn", "bun"] as const).find((each) => named.startsWith(each)) ?? "npm";
  return { ...managers[name === "yarn" && !/^yarn[@/]1\./.test(named) ? "berry" : name], pin };
}
