import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import { transformSync } from "esbuild";
import { expect } from "vitest";

type Body = (...row: unknown[]) => void;

const compile = (source: string) =>
  compileFunction(transformSync(source, { loader: "ts", format: "cjs" }).code, ["module", "require"]);
const compiled = new Map<string, ReturnType<typeof compile>>();

/** `test` and `describe` that run their bodies at once, so that the first failure throws. */
const now = Object.assign((_: string, body: Body) => body(), {
  each: (rows: unknown[]) => (_: string, body: Body) => {
    for (const row of rows) body(...(Array.isArray(row) ? row : [row]));
  },
});

/** Runs synchronous vitest files on fresh modules, with one file's source replaced in memory. Throws if one fails. */
export function runSuite(tests: string[], changed?: { file: string; source: string }): void {
  const modules = new Map<string, { exports?: unknown }>();
  function load(file: string): unknown {
    const loaded = modules.get(file);
    if (loaded) return loaded.exports;
    if (!compiled.has(file)) compiled.set(file, compile(readFileSync(file, "utf8")));
    const module: { exports?: unknown } = {};
    modules.set(file, module);
    const evaluate = file === changed?.file ? compile(changed.source) : compiled.get(file);
    evaluate?.(module, (name: string) =>
      name === "vitest" ? { describe: now, test: now, expect } : load(join(dirname(file), name)),
    );
    return module.exports;
  }
  for (const test of tests) load(test);
}
