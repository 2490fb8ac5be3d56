import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { repo } from "../support/canary.ts";

/** The names that the adapters rebind when a package is imported. */
function rebound(name) {
  const program = `
    import { adapters } from "./adapters/index.ts";
    import { hookSeams, installSeams } from "./harness/sandbox/seams.ts";
    const listed = (bindings) => Object.fromEntries(Object.keys(bindings).map((key) => [key, () => console.log(key)]));
    hookSeams();
    installSeams(adapters.map(({ seams }) => ({
      seams: (observer) => seams?.(observer).map((seam) => ({ ...seam, bindings: listed(seam.bindings) })),
    })));
    await import("${name}");`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: repo });
  return String(output).split("\n");
}

test.each([
  ["ai", ["prepareTools", "createTelemetryDispatcher", "withUserAgentSuffix", "readResponseBodyAsText"]],
  ["langchain", ["derivePrivateState"]],
])("%s still declares what is rebound only for speed, which no verdict would miss", (name, expected) => {
  expect(rebound(name)).toEqual(expect.arrayContaining(expected));
});
