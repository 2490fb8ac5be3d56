import { expect, test } from "vitest";
import { load } from "./project.ts";

const aliases = { "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } } };
const unloadable = `throw new Error("the original ran");`;

test("a file stands in however the original is imported, and may import the original", async () => {
  const { result, bundle } = await load(
    {
      ...aliases,
      "src/auth.ts": `export const user = () => "nobody"; export const role = "clerk";`,
      "src/other.ts": `export { user } from "./auth.js";`,
      "canary/auth.ts": `export * from "@/auth"; export const user = () => "ada";`,
      "app.ts": `import { user, role } from "./src/auth"; import * as other from "@/other";
        export const result = [user(), other.user(), role];`,
    },
    { modules: { "@/auth": "canary/auth.ts" } },
  );
  expect(result).toEqual(["ada", "ada", "clerk"]);
  expect(bundle.standIns).toEqual(["@/auth: canary/auth.ts"]);
});

test("an inline stand-in's omitted exports are recorded no-ops, by every kind of import", async () => {
  const { results, calls, bundle } = await load(
    {
      "package.json": { type: "module" },
      "canary.config.ts": `let n = 0; export default { modules: { "./src/db": { count: () => ++n } } };`,
      "src/db.ts": `${unloadable} export const count = 0, save = 0, viaBarrel = 0, later = 0; export default 0;`,
      "src/index.ts": `export * from "./db";`,
      "src/old.cjs": `module.exports = require("./db");`,
      "app.ts": `import db, { count, save } from "./src/db"; import { viaBarrel } from "./src"; import old from "./src/old.cjs";
        export async function result() {
          await save(1).then(() => viaBarrel(2)); await db(3); (await import("./src/db")).later(4); await old.anything(5);
          return [count(), old.count()];
        }`,
    },
    { modules: { "./src/db": ["count"] }, times: 2 },
  );
  expect(results).toEqual([
    [1, 2],
    [1, 2],
  ]);
  const names = ["save", "viaBarrel", "default", "later", "anything"];
  expect(calls.slice(0, 5)).toEqual(names.map((name, index) => ["./src/db", name, [index + 1]]));
  expect(bundle.standIns).toEqual(["./src/db: inline"]);
});

test("keys may be packages, built-in modules, and things that do not resolve", async () => {
  const modules = {
    pg: {},
    "cloudflare:workers": { env: { A: 1 } },
    "./generated/client": {},
    "node:os": { EOL: "!" },
  };
  const { result, calls, error } = await load(
    {
      "canary.config.ts": `export default { modules: ${JSON.stringify(modules)} };`,
      "node_modules/pg/index.js": unloadable,
      "src/app.ts": `import { Pool } from "pg"; import * as workers from "cloudflare:workers"; import os from "os";
        import { find } from "../generated/client.js";
        class Store extends workers.DurableObject { name = "store" }
        new Pool("url"); find(); export const result = [workers.env, new Store().name, os.EOL];`,
    },
    {
      entry: "src/app.ts",
      modules: Object.fromEntries(Object.entries(modules).map(([key, given]) => [key, Object.keys(given)])),
    },
  );
  expect(error ?? result).toEqual([{ A: 1 }, "store", "!"]);
  expect(calls).toEqual([
    ["pg", "Pool", ["url"]],
    ["./generated/client", "find", []],
    ["cloudflare:workers", "DurableObject", []],
  ]);
});

test("app code that the config imports gets the inline stand-in, and the config gets the original", async () => {
  const { result } = await load(
    {
      "canary.config.ts": `import "./tools"; import { rate } from "./db";
        export default { modules: { "./db": { rate: () => rate() + 1, limit: 5 } } };`,
      "db.ts": `export const rate = () => 1, limit = 0;`,
      "tools.ts": `import { rate, limit } from "./db"; export const kept = { rate }; export const read = () => limit;`,
      "app.ts": `import { kept, read } from "./tools"; export const result = [kept.rate(), read()];`,
    },
    { modules: { "./db": ["rate", "limit"] } },
  );
  expect(result).toEqual([2, 5]);
});

test("an alias is read as the entry's tsconfig means it", async () => {
  const workspace = (name) => ({
    [`${name}/tsconfig.json`]: aliases["tsconfig.json"],
    [`${name}/src/db.ts`]: `export const name = "${name}";`,
  });
  const { result } = await load(
    {
      ...workspace("web"),
      ...workspace("shared"),
      "canary.config.ts": `export default { modules: { "@/db": { name: "stand-in" } } };`,
      "shared/index.ts": `export { name } from "@/db";`,
      "web/app.ts": `import { name } from "@/db"; import * as shared from "../shared"; export const result = [name, shared.name];`,
    },
    { entry: "web/app.ts", modules: { "@/db": ["name"] } },
  );
  expect(result).toEqual(["stand-in", "shared"]);
});

test("Next.js request scope works in the app and in packages written for Next.js", async () => {
  const { result, bundle, error } = await load({
    "node_modules/next/server.js": `exports.NextResponse = "real"; exports.after = () => { ${unloadable} };`,
    "node_modules/next/navigation.js": `exports.redirect = "real";`,
    "node_modules/next/headers.js": unloadable,
    "node_modules/sign-in/package.json": { type: "module", peerDependencies: { next: "*" } },
    "node_modules/sign-in/index.js": `import { cookies } from "next/headers";
      export const session = async () => (await cookies()).get("session").value;`,
    "app.ts": `import "server-only"; import { headers } from "next/headers"; import { after, NextResponse } from "next/server";
      import { redirect } from "next/navigation"; import { unstable_cache, revalidatePath } from "next/cache";
      import { session } from "sign-in";
      export const result = async () => [headers().get("x-user"), (await headers()).get("x-user"), await session(), NextResponse,
        redirect, unstable_cache(() => "computed")(), revalidatePath("/"), await new Promise((done) => after(() => done("ran")))];`,
  });
  expect(error ?? result).toEqual(["ada", "ada", "x y", "real", "real", "computed", null, "ran"]);
  expect(bundle.standIns.map((line) => line.split(":")[0])).toEqual([
    "next/cache",
    "next/headers",
    "next/server",
    "server-only",
  ]);
});
