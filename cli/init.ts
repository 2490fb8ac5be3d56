import { Command } from "commander";
import { SetupError } from "../harness/setup-error.ts";
import { defaultConfig } from "./run-canary.ts";

export const command = new Command("init")
  .description("find the apps and their high-risk tools, and write a config and a package script")
  .option("-y, --yes", "accept every proposal, and ask nothing")
  .option("--config <file>", "the config to write; the folder that it is in is searched", defaultConfig)
  .option(
    "--entry <file#export>",
    "an entry, relative to the config, in place of the search; repeatable",
    (entry, entries?: string[]) => [...(entries ?? []), entry],
  )
  .action(async ({ yes, config, entry = [] }: { yes?: boolean; config: string; entry?: string[] }) => {
    if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
      throw new SetupError(
        "`canary init` asks questions, and this is not a terminal. To accept its proposals: canary init --yes",
      );
    }
    const [{ setUp }, { prompts, proposedAnswers }] = await Promise.all([
      import("./init/setup.ts"),
      import("./init/questions.ts"),
    ]);
    process.exitCode = (await setUp(config, entry, yes ? proposedAnswers : prompts)) ? 0 : 2;
  });
