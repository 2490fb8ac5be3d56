#!/usr/bin/env node
import module from "node:module";
import type { Command } from "commander";
import { isSetupError } from "../harness/setup-error.ts";

// An older Node would fail later with exit 1, which would mean a leak.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 24 && !(major === 22 && minor >= 18)) {
  console.error(
    `route-canary needs Node 22.18 or later in 22, or 24 or later, and this is ${process.versions.node}. Upgrade Node.`,
  );
  process.exit(2);
}

module.enableCompileCache();
const { CommanderError, program } = await import("commander");

/** Loaded on demand, since a plain run should not pay for the others. */
const commands: Record<string, () => Promise<{ command: Command }>> = {
  run: () => import("./run.ts"),
  init: () => import("./init.ts"),
  report: () => import("./report.ts"),
  baseline: () => import("./baseline.ts"),
  diff: () => import("./diff.ts"),
  merge: () => import("./merge.ts"),
  matrix: () => import("./matrix.ts"),
  bisect: () => import("./bisect.ts"),
  frameworks: () => import("./frameworks.ts"),
  audit: () => import("./audit.ts"),
  gate: () => import("./gate.ts"),
};

/** Makes a usage error, in a command or any below it, throw rather than exit with 1, which would mean a leak. */
function throwing(command: Command): Command {
  command.commands.forEach(throwing);
  return command.exitOverride();
}

const args = process.argv.slice(2).filter((arg, index) => index > 0 || arg !== "--");
if (args.length === 0 || (args[0]?.startsWith("-") && !["-h", "--help"].includes(args[0]))) args.unshift("run");
const [name = ""] = args;

try {
  for (const load of Object.hasOwn(commands, name) ? [commands[name]] : Object.values(commands)) {
    if (load) program.addCommand((await load()).command);
  }
  program.name("canary").description("Proves that high-risk tools cannot run without human approval, on any route.");
  await throwing(program).parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const message = error instanceof Error ? error.message : String(error);
    console.error(
      isSetupError(error) ? message : `route-canary itself failed, which says nothing about the app: ${message}`,
    );
    process.exitCode = 2;
  }
}
