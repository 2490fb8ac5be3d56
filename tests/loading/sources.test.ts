import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { bundleConfig } from "../../harness/controller/bundle/index.ts";
import { compile } from "../../harness/sandbox/loading/index.ts";
import { linked, load, project, repo } from "./project.ts";

const installed = (name, manifest, files) => ({
  [`node_modules/${name}/package.json`]: { name, version: "1.2.3", ...manifest },
  ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`node_modules/${name}/${file}`, text])),
});

test("resolves aliases, baseUrl, package imports, folders and .js for .ts, with top-level await and no type", async () => {
  const { result, error } = await load({
    "package.json": { imports: { "#inner": "./src/inner.ts" } },
    "tsconfig.base.json": `{ // a comment\n "compilerOptions": { "baseUrl": "src", "paths": { "@/*": ["*"] }, }, }`,
    "tsconfig.json": { extends: "./tsconfig.base.json" },
    "src/alias.ts": `export const a = await Promise.resolve("alias");`,
    "src/base.ts": `export enum B { B = "base" }; export type T = 1;`,
    "src/inner.ts": `export default "inner";`,
    "src/folder/index.ts": `export { B, T } from "base";`,
    "src/typed.mts": `export const t: string = "typed";`,
    "app.ts": `import { a } from "@/alias"; import { B } from "./src/folder"; import inner from "#inner";
      import { t } from "./src/typed.mjs"; import { a as again } from "./src/alias.js"; import { Gone } from "types-only";
      export const result: Gone = [a, B.B, inner, t, again];`,
  });
  expect(error ?? result).toEqual(["alias", "base", "inner", "typed", "alias"]);
});

test("loads JSX, JSON, text, styles and media", async () => {
  const { result, folder } = await load(
    {
      ...linked("preact"),
      "tsconfig.json": { compilerOptions: { jsx: "preserve", jsxImportSource: "preact" } },
      "data.json": '\uFEFF{ "n": 1 }',
      "prompt.md": "# Prompt",
      "view.js": "export const view = <b />;",
      "a.module.css": "@tailwind base;",
      "logo.svg": "<svg/>",
      "app.tsx": `import data from "./data.json" with { type: "json" }; import { n } from "./data.json";
        import prompt from "./prompt.md"; import raw from "./logo.svg?raw"; import logo from "./logo.svg";
        import styles from "./a.module.css"; import { view } from "./view";
        export const result = [data, n, prompt, raw, logo, styles.box, (<p />).type, view.type];`,
    },
    { entry: "app.tsx" },
  );
  expect(result).toEqual([{ n: 1 }, 1, "# Prompt", "<svg/>", join(folder, "logo.svg"), "box", "p", "b"]);
});

test("gives each file its own import.meta, and none is the main module", async () => {
  const { result, folder } = await load({
    "lib/where.ts": `#!/usr/bin/env node\nexport const meta = import.meta; export const folder = __dirname;`,
    "app.ts": `import { meta, folder } from "./lib/where.ts"; process.env.SET = "yes";
      export const result = [meta.url, meta.dirname, folder, import.meta.filename, import.meta.main,
        import.meta.env.SET, import.meta.resolve("./x.txt"), require.main === module];`,
  });
  const url = (file) => pathToFileURL(join(folder, file)).href;
  const lib = join(folder, "lib");
  expect(result).toEqual([url("lib/where.ts"), lib, lib, join(folder, "app.ts"), false, "yes", url("x.txt"), false]);
});

test("loads a CommonJS app, and gives import and require their own builds of a package", async () => {
  const { result, folder } = await load(
    {
      ...installed(
        "dual",
        { exports: { module: "./bundlers.js", import: "./esm.mjs", require: "./cjs.js" } },
        { "bundlers.js": "", "esm.mjs": `export const kind = "esm";`, "cjs.js": `exports.kind = "cjs";` },
      ),
      "canary.config.ts": `module.exports = { from: "commonjs" };`,
      "lib/a.js": `module.exports = [__filename, require.resolve("./a")];`,
      "app.js": `let optional = "absent"; try { optional = require("optional"); } catch {}
        module.exports.result = async ({ config }) => [config, require("./lib/a"), require("dual").kind,
          (await import("dual")).kind, require("path").sep, require.main === module, optional];`,
    },
    { entry: "app.js" },
  );
  const a = join(folder, "lib/a.js");
  expect(result).toEqual([{ from: "commonjs" }, [a, a], "cjs", "esm", "/", false, "absent"]);
});

test.each([
  [{}, "default"],
  [{ type: "module" }, { default: "default", computed: 1 }],
])("imports a CommonJS package as a bundler does, from a package with %j", async (manifest, expected) => {
  const compiled = `Object.defineProperty(exports, "__esModule", { value: true });
    Object.assign(exports, { default: "default", ["comp" + "uted"]: 1 });`;
  const { result } = await load({
    ...installed("old", {}, { "index.js": compiled }),
    "package.json": manifest,
    "app.ts": `import old, { computed } from "old"; export const result = [old, computed];`,
  });
  expect(result).toEqual([expected, 1]);
});

test("keeps every form of import, and the order of their effects", async () => {
  const forms = `const a = 1; export { a, a as as, a as from, a as "x as y" }; export default 2;`;
  const { result } = await load({
    ...installed("forms", { main: "i.mjs" }, { "i.mjs": forms }),
    ...installed("first", {}, { "index.js": `process.env.ORDER = "package";` }),
    "second.ts": `process.env.ORDER += " own"; export * from "forms"; export * as all from "forms";`,
    "app.ts": `import "first"; import { a as viaStar, all } from "./second"; import d, * as ns from "forms";
      import e, { as, from as f, "x as y" as odd } from "forms";
      export const result = [process.env.ORDER, viaStar, all.a, d, ns.a, e, as, f, odd];`,
  });
  expect(result).toEqual(["package own", 1, 1, 2, 1, 2, 1, 1, 1]);
});

test("a function that an import cycle calls early has its packages", async () => {
  const { result, error } = await load({
    "a.ts": `import { basename } from "node:path"; export * from "./b"; export function name() { return basename("/x/y"); }`,
    "b.ts": `import { name } from "./a"; export const early = name();`,
    "app.ts": `export { early as result } from "./a";`,
  });
  expect(error ?? result).toBe("y");
});

test("an app may declare the names that Node provides", async () => {
  const { result, error } = await load({
    "app.ts": `import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
      const global = 1, module = 2, __dirname = 3; export const result = [global, module, __dirname, require("path").sep];`,
  });
  expect(error ?? result).toEqual([1, 2, 3, "/"]);
});

test("loads dynamic imports, and a broken package only fails the code that uses it", async () => {
  const { result } = await load({
    ...installed("broken", {}, { "index.js": `throw new Error("no binary");` }),
    ...installed("computed", { exports: { import: "./i.mjs" } }, { "i.mjs": `export default "computed";` }),
    "lazy.ts": `import { open } from "broken"; export const db = open();`,
    "tools/a.ts": `export default "globbed";`,
    "app.ts": `const name = ["computed", "a"]; export const result = async () => [(await import(name[0])).default,
      (await import(\`./tools/\${name[1]}.ts\`)).default, await import("./lazy").catch((error) => error.message)];`,
  });
  expect(result).toEqual(["computed", "globbed", "no binary"]);
});

test.each([
  [true, `(target, key) => { target[key] = () => "decorated"; return { value: target[key] }; }`],
  [false, `(method, { kind }) => () => (kind === "method" ? "decorated" : "")`],
])("applies decorators, with experimentalDecorators %s", async (experimentalDecorators, decorator) => {
  const { result } = await load({
    "tsconfig.json": { compilerOptions: { experimentalDecorators } },
    "app.ts": `const mark = ${decorator}; class A { @mark run() {} } export const result = new A().run();`,
  });
  expect(result).toBe("decorated");
});

test("bundles workspace and TypeScript packages, and has Node load those published for bundlers", async () => {
  const { results, bundle, folder } = await load(
    {
      "packages/shared/package.json": { name: "shared", exports: "./index.ts" },
      "packages/shared/index.ts": `let n: number = 0; export const count = () => ++n;`,
      "node_modules/shared": { link: "../packages/shared" },
      ...installed("typed", { main: "index.ts" }, { "index.ts": `export const typed: string = "typed";` }),
      ...installed(
        "loose",
        { type: "module" },
        {
          "index.js": `import "server-only"; export * from "./lib";`,
          "lib/index.js": `let n = 0; export const warm = () => ++n;`,
        },
      ),
      "app.ts": `import { count } from "shared"; import { typed } from "typed"; import { warm } from "loose";
        export const result = [count(), typed, warm()];`,
    },
    { times: 2 },
  );
  expect(results).toEqual([
    [1, "typed", 1],
    [1, "typed", 2],
  ]);
  expect(bundle.files).toEqual(["app.ts", "canary.config.ts", "packages/shared/index.ts"].map((f) => join(folder, f)));
  expect(bundle.packages).toEqual(
    ["loose", "typed"].map((name) => ({ name, version: "1.2.3", folder: join(folder, "node_modules", name) })),
  );
});

test("shares one copy of a framework with the packages that import it", async () => {
  const { result } = await load({
    ...linked("langchain", "@langchain/core"),
    "app.ts": `import { AIMessage as a } from "langchain"; import { AIMessage as b } from "@langchain/core/messages";
      export const result = typeof a === "function" && a === b;`,
  });
  expect(result).toBe(true);
});

test("resolves route-canary to the running harness, whatever is installed", async () => {
  const { result, bundle } = await load({
    ...installed("route-canary", {}, { "harness/canary.js": `exports.canaryRow = "stale";` }),
    "app.ts": `export { canaryRow as result } from "route-canary/harness/canary";`,
  });
  expect(result).toBe("canary");
  expect(Object.values(bundle.externals).map(({ target }) => target)).toEqual([join(repo, "harness/canary.ts")]);
});

test("each evaluation has fresh modules and globals, shared with its config, and frees the last one", async () => {
  const { results } = await load(
    {
      "canary.config.ts": `import { state } from "./state"; export default { state };`,
      "state.ts": `export const state = { n: 0 };`,
      "counter.cjs": `exports.n = 0;`,
      "app.ts": `import { createRequire } from "node:module"; import { state } from "./state";
        const counter = createRequire(import.meta.url)("./counter.cjs");
        const untouched = [globalThis.fetch.name, typeof globalThis.crypto.randomUUID, typeof structuredClone, typeof defined];
        globalThis.db ??= { n: 0 }; global.fetch = function wrapped() {}; globalThis.crypto && delete globalThis.structuredClone;
        Object.defineProperty(globalThis, "defined", { value: 1 });
        export async function result({ config }) {
          await new Promise(setImmediate); gc();
          const freed = process.last?.deref() === undefined; process.last = new WeakRef(state);
          return [++state.n, ++counter.n, ++db.n, config.state === state, freed, ...untouched];
        }`,
    },
    { times: 3 },
  );
  expect(results).toEqual(Array(3).fill([1, 1, 1, true, true, "fetch", "function", "function", "undefined"]));
});

test("keeps names, parameter counts and the text of a function, in a config saved with a BOM and CRLF", async () => {
  const exempt = `(args) => args.amount < 5_000 && args.fee !== undefined && args.code !== "1e3" && args.n < 1000`;
  const folder = project({
    "other.ts": `export class Agent {} export function make() {}`,
    "canary.config.ts": `\uFEFFimport "./other";\r\nclass Agent {}\r\nfunction make(a, b = 1) {}\r
      export default { Agent, make,\r\nexempt: ${exempt} };`,
  });
  const { config, entry } = await compile(await bundleConfig(join(folder, "canary.config.ts")), {})();
  expect([config.Agent.name, config.make.name, config.make.length, entry]).toEqual(["Agent", "make", 1, {}]);
  expect(String(config.exempt)).toBe(exempt);
});
