import { join } from "node:path";
import { compareTrials } from "../harness/versions/comparison.ts";
import { parseCombinations } from "../harness/versions/spec.ts";
import { clearFiles, writeFiles } from "../reports/folder.ts";
import { matrixText } from "../reports/matrix/terminal.ts";
import { tellGitHub } from "../reports/syntax/github.ts";
import { paint } from "../reports/terminal/paint.ts";
import { trialCommand, type TrialFlags, withTrials } from "./version-trials.ts";

export const command = trialCommand("matrix")
  .description("drive the apps against other versions of their packages; exit 1 if one is worse than the first")
  .argument(
    "<packages...>",
    "each as PKG@V1,V2 (exact, a tag or a range); a lone version is compared with the installed one",
  )
  .action(async (packages: string[], flags: TrialFlags) => {
    clearFiles(flags.out, ["matrix.html", "matrix.md", "matrix.json"]);
    const combinations = parseCombinations(packages);
    const matrix = await withTrials(flags, async (trials) => {
      const runs = combinations.length === 1 ? [await trials.asInstalled(combinations.flatMap(Object.keys))] : [];
      for (const versions of combinations) runs.push(await trials.against(versions));
      return compareTrials(runs);
    });

    const files = (await import("../reports/matrix/files.ts")).matrixFiles(matrix);
    writeFiles(flags.out, files);
    process.stdout.write(matrixText(matrix));
    console.log(paint(`Report: ${join(flags.out, "matrix.html")}`, "dim"));
    tellGitHub([], files["matrix.md"] ?? "");
    process.exitCode = matrix.exitCode;
  });
