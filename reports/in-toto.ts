import type { Digest, Report } from "../harness/report/schema.ts";
import { exitStatus, resultStatus } from "../harness/report/status.ts";
import { isHeld, isPartial } from "../harness/report/verdicts.ts";

const resource = ({ file, sha256 }: Digest) => ({ name: file, digest: { sha256 } });

/**
 * An unsigned in-toto statement with the test-result predicate. It says `PASSED` only of a whole run with no waived or
 * stuck result, and names the commit as its subject only if the tree was clean.
 */
export function inToto(report: Report): string {
  const { run, baseline } = report;
  const present = report.results.filter(({ verdict }) => verdict !== "absent");
  const {
    passed = [],
    warned = [],
    failed = [],
  } = Object.groupBy(present, (result) =>
    isHeld(result.verdict) ? "passed" : resultStatus(result, run.strict) === 0 ? "warned" : "failed",
  );
  const qualified = isPartial(report) || warned.some(({ verdict }) => verdict !== "latent");
  const statement = {
    _type: "https://in-toto.io/Statement/v1",
    subject: [run.commit && !run.commit.dirty ? { digest: { gitCommit: run.commit.sha } } : resource(run.config)],
    predicateType: "https://in-toto.io/attestation/test-result/v0.1",
    predicate: {
      result: exitStatus(report) !== 0 ? "FAILED" : qualified ? "WARNED" : "PASSED",
      configuration: [run.config, run.lockfile, baseline].filter((file) => file !== undefined).map(resource),
      passedTests: passed.map(({ id }) => id),
      warnedTests: warned.map(({ id }) => id),
      failedTests: failed.map(({ id }) => id),
    },
  };
  return `${JSON.stringify(statement, null, 2)}\n`;
}
