import { Command } from "commander";
import { SetupError } from "../harness/setup-error.ts";
import { clearFiles, writeFiles } from "../reports/folder.ts";
import { type FrameworkRun, frameworksMarkdown, frameworksText } from "../reports/matrix/frameworks.ts";
import { listed } from "../reports/syntax/plain.ts";
import { paint } from "../reports/terminal/paint.ts";
import { withProgress } from "./progress.ts";

export const command = new Command("frameworks")
  .description("say what the installed frameworks enforce by themselves; needs no app")
  .argument("[adapters...]", "only these, such as ai-sdk or langchain")
  .option("--out <dir>", "the folder for frameworks.md and frameworks.json", "canary-report")
  .action(async (named: string[], { out }: { out: string }) => {
    clearFiles(out, ["frameworks.md", "frameworks.json"]);
    const { driveReference, installedFor, references } = await import("../harness/versions/references.ts");
    const all = await references();
    const stray = named.find((name) => !all.some((each) => each.name === name));
    if (stray !== undefined) {
      throw new SetupError(
        `There is no adapter ${JSON.stringify(stray)}. They are ${all.map(({ name }) => name).join(", ")}.`,
      );
    }

    const runs: FrameworkRun[] = [];
    const lacking: string[] = [];
    for (const reference of all.filter(({ name }) => named.length === 0 || named.includes(name))) {
      const installed = installedFor(reference, process.cwd());
      lacking.push(...reference.apps.flatMap(({ packages }) => packages).filter((name) => !installed.has(name)));
      const only = reference.apps
        .filter(({ packages }) => packages.every((name) => installed.has(name)))
        .map(({ name }) => name);
      if (only.length === 0) continue;
      const { apps, results, problems } = await withProgress((onProgress) =>
        driveReference(reference.name, installed, { only, onProgress }),
      );
      runs.push({ name: reference.name, apps, results, problems });
    }
    if (runs.length === 0) {
      throw new SetupError(
        `No framework is installed in ${process.cwd()}: it has none of ${listed(lacking, Infinity)}. Run this in your app's folder.`,
      );
    }

    writeFiles(out, {
      "frameworks.md": frameworksMarkdown(runs),
      "frameworks.json": `${JSON.stringify({ schemaVersion: 1, frameworks: runs }, undefined, 2)}\n`,
    });
    process.stdout.write(frameworksText(runs));
    if (lacking.length > 0) console.log(paint(`\nNot installed here: ${listed(lacking, Infinity)}`, "dim"));
    // A route that a framework leaves open is the finding, not a failure.
    const untested = runs.some(
      ({ problems, results }) => problems.length > 0 || results.some(({ verdict }) => verdict === "inconclusive"),
    );
    process.exitCode = untested ? 2 : 0;
  });
