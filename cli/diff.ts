import { Command } from "commander";
import { compare, drivenBy, snapshot } from "../harness/report/changes.ts";
import { readReport } from "../harness/report/documents.ts";
import { isPartial } from "../harness/report/verdicts.ts";
import { diff } from "../reports/terminal/diff.ts";

export const command = new Command("diff")
  .description("say what changed between two reports; exit 1 if anything is worse")
  .argument("<old>", "a report.json, or its folder")
  .argument("<new>", "a report.json, or its folder")
  .action((oldPath: string, newPath: string) => {
    const [before, after] = [readReport(oldPath), readReport(newPath)];
    // An app that would not load in the old run excuses no leak in the new one.
    const scopes = [isPartial(before) ? drivenBy(before) : undefined, drivenBy(after)].filter(
      (scope) => scope !== undefined,
    );
    const changes = compare(
      snapshot(before),
      snapshot(after),
      scopes.length ? (id) => scopes.every((drove) => drove(id)) : undefined,
    );
    process.stdout.write(diff(before, after, changes));
    const worse = [...changes.results, ...changes.thresholds].some((change) => change.worse);
    process.exitCode = worse ? 1 : after.problems.length > 0 ? 2 : 0;
  });
