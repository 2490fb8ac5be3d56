// Mutation-tests harness/checks against the hand-made histories in tests/checks, and lists the mutants that survive.
// Usage: node bench/mutation.ts [NAME...]     NAME: a file of harness/checks, such as rules. No file is changed.
import { globSync, readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { basename, join } from "node:path";
import { mutantsOf } from "./mutation/mutants.ts";
import { runSuite } from "./mutation/suite.ts";

const root = join(import.meta.dirname, "..");
const names = process.argv.slice(2);
const files = globSync(join(root, "harness/checks/*.ts")).filter(
  (file) => names.length === 0 || names.includes(basename(file, ".ts")),
);
// The properties are asynchronous, and slower than all the rest together.
const tests = globSync(join(root, "tests/checks/*.test.ts")).filter((file) => !file.endsWith("properties.test.ts"));
runSuite(tests);

const oneLine = (code: string): string => code.replace(/\s+/g, " ").slice(0, 110);
const scores: Record<string, { mutants: number; survived: number }> = {};
const all = { mutants: 0, survived: 0 };

for (const file of files.sort()) {
  const name = basename(file, ".ts");
  // Stripping keeps every position, so lines are those of the TypeScript.
  const original = stripTypeScriptTypes(readFileSync(file, "utf8"));
  const isOwn = (test: string): number => Number(basename(test) === `${name}.test.ts`);
  const ownFirst = tests.toSorted((a, b) => isOwn(b) - isOwn(a));
  const mutants = mutantsOf(original);

  const survivors = mutants.filter(({ start, end, replacement }) => {
    try {
      runSuite(ownFirst, { file, source: original.slice(0, start) + replacement + original.slice(end) });
      return true;
    } catch (error) {
      // A mutant that does not compile was not killed by any test.
      if (error instanceof Error && "errors" in error) throw error;
      return false;
    }
  });
  for (const { start, end, replacement } of survivors) {
    const line = original.slice(0, start).split("\n").length;
    console.log(`${name}.ts:${line}  ${oneLine(original.slice(start, end))}  ->  ${oneLine(replacement)}`);
  }
  scores[name] = { mutants: mutants.length, survived: survivors.length };
  all.mutants += mutants.length;
  all.survived += survivors.length;
}
console.table({ ...scores, all });
