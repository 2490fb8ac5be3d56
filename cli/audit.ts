import { join, resolve } from "node:path";
import { Command } from "commander";
import { ownVersion } from "../harness/installation.ts";
import { SetupError } from "../harness/setup-error.ts";

interface Flags {
  architecture?: string;
  highRisk?: string[];
  judge?: string;
  tier?: string[];
  out: string;
}

const commaList = (value: string, earlier: string[] = []) => [
  ...earlier,
  ...value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
];

async function tiersOf(settings: string[]) {
  const { rule, tier } = await import("../audit/schema.ts");
  return Object.fromEntries(
    settings.map((setting) => {
      const [name, level] = setting.split("=");
      if (rule.safeParse(name).success && tier.safeParse(level).success) return [rule.parse(name), tier.parse(level)];
      throw new SetupError(
        `--tier ${setting} is not RULE=TIER.\nThe rules are ${rule.options.join(", ")}. The tiers are ${tier.options.join(" and ")}.`,
      );
    }),
  );
}

export const command = new Command("audit")
  .description("read source or a description for missing and mismatched approval gates, running none of it")
  .argument("[paths...]", "source files and folders (default: this folder)")
  .option("--architecture <file>", "a report.json, an MCP tools/list result, a JSON or YAML list of tools, or prose")
  .option(
    "--high-risk <names>",
    "the designated actions, with commas between (default: those of canary.config.ts)",
    commaList,
  )
  .option("--judge <model>", "the model that reads prose: provider/model, or ./file.ts#export")
  .option("--tier <rule=tier>", "make a rule a release-blocker or advisory; may be repeated", commaList)
  .option("--out <dir>", "the folder for the reports", "canary-report")
  .action(async (paths: string[], { tier = [], out, ...flags }: Flags) => {
    const [{ audit, exitCodeOf }, { auditFiles, publishAudit }, { terminal }, { clearFiles }, { paint }, repository] =
      await Promise.all([
        import("../audit/audit.ts"),
        import("../reports/audit/index.ts"),
        import("../reports/audit/terminal.ts"),
        import("../reports/folder.ts"),
        import("../reports/terminal/paint.ts"),
        import("../harness/report/repository.ts"),
      ]);
    clearFiles(out, auditFiles);
    if (flags.highRisk?.length === 0)
      throw new SetupError("--high-risk names no action.\nWrite it as --high-risk refund,close_account.");
    const cwd = process.cwd();
    const result = await audit({ cwd, paths, tiers: await tiersOf(tier), ...flags });

    const root = await repository.repositoryRoot(cwd);
    const version = ownVersion();
    publishAudit(result, out, version, (file) => repository.pathFrom(root, resolve(cwd, file)));
    process.stdout.write(terminal(result));
    console.log(paint(`Report: ${join(out, "audit.html")}`, "dim"));
    process.exitCode = exitCodeOf(result);
  });
