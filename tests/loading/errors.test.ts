import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleConfig } from "../../harness/controller/bundle/index.ts";
import { SetupError } from "../../harness/setup-error.ts";
import { bundle, evaluate, linked, load, project } from "./project.ts";

/** An app that reaches `source`, as lib/db.ts, through two imports. */
const appWith = (source) => ({
  "app.ts": `import "./lib/tools";`,
  "lib/tools.ts": `import "./db";`,
  "lib/db.ts": source,
});

async function refusal(files, options) {
  const folder = project(files);
  const error = await bundle(folder, options).catch((error) => error);
  expect(error).toBeInstanceOf(SetupError);
  return error.message.replaceAll(folder, "PROJECT");
}

const failure = async (files) => (await load(files)).error;

test("a missing entry or stand-in", async () => {
  expect(await refusal({})).toMatchInlineSnapshot(
    `"The entry PROJECT/app.ts is not a file. Correct \`entry\` in the config. It is relative to the config's folder."`,
  );
  expect(await refusal(appWith(""), { modules: { pg: "pg.ts" } })).toMatchInlineSnapshot(
    `"The stand-in PROJECT/pg.ts is not a file. Correct modules["pg"]. It is relative to the config's folder."`,
  );
});

test("a syntax error", async () => {
  expect(await refusal(appWith("\nconst = 1;"))).toMatchInlineSnapshot(`
    "Expected identifier but found "="
      in lib/db.ts:2
      imports: app.ts > lib/tools.ts > lib/db.ts
    Correct that file, or replace it in the config:
      modules: { "./lib/db.ts": {} },"
  `);
});

test("an import that does not resolve", async () => {
  expect(await refusal(appWith(`import "../generated/client";\nimport "left-out";`))).toMatchInlineSnapshot(`
    "Cannot find "../generated/client".
      in lib/db.ts:1
      imports: app.ts > lib/tools.ts > lib/db.ts
    Correct the path or generate the file. Or give it a stand-in in the config:
      modules: { "./generated/client": {} },

    Cannot find "left-out".
      in lib/db.ts:2
      imports: app.ts > lib/tools.ts > lib/db.ts
    Install or build the package, or check \`paths\` in tsconfig.json. Or give it a stand-in in the config:
      modules: { "left-out": {} },"
  `);
});

test.each([
  ["cloudflare:workers", "Cloudflare Workers"],
  ["bun:sqlite", "Bun"],
  ["jsr:@std/path", "Deno"],
  ["@tauri-apps/api/core", "Tauri"],
  ["electron", "Electron"],
])("an import of %s names its host, even if it is installed", async (specifier, host) => {
  const message = await refusal({ ...appWith(`import "${specifier}";`), "node_modules/electron/index.js": "" });
  expect(message).toContain(`"${specifier}" needs ${host}, and route-canary runs apps on Node.\n  in lib/db.ts:1`);
  expect(message).toContain(`modules: { "${specifier}": {} },`);
});

test("a global of another host", async () => {
  expect(await failure(appWith(`Deno.openKv();`))).toMatchInlineSnapshot(`
    "The app failed to load: Deno is not defined
      in lib/db.ts:1
      imports: app.ts > lib/tools.ts > lib/db.ts
    This code needs Deno, and route-canary runs apps on Node.
    Give it a stand-in in the config, with any exports whose values the app needs:
      modules: { "./lib/db.ts": {} },"
  `);
});

test("a variable that the error names", async () => {
  const source = `import {\n  join,\n  sep,\n} from "node:path";\njoin(sep);
    if (!process.env.POSTGRES_URL) throw new Error("POSTGRES_URL is not set");`;
  expect(await failure(appWith(source))).toMatchInlineSnapshot(`
    "The app failed to load: POSTGRES_URL is not set
      in lib/db.ts:6
      imports: app.ts > lib/tools.ts > lib/db.ts
    The app sees only the config's \`env\`, and no .env file. Add dummy values:
      env: { POSTGRES_URL: "postgres://db.test/app" },"
  `);
});

test("a variable that only the failing line names", async () => {
  const source = `const port = process.env.PORT ?? 80;\nnew URL(process.env.BACKEND_URL!);`;
  expect(await failure(appWith(source))).toMatchInlineSnapshot(`
    "The app failed to load: Invalid URL
      in lib/db.ts:2
      imports: app.ts > lib/tools.ts > lib/db.ts
    The app sees only the config's \`env\`, and no .env file. Add dummy values:
      env: { BACKEND_URL: "https://service.test" },"
  `);
});

test("variables that a schema or a provider's client asks for", async () => {
  const schema = `import { z } from "zod"; z.object({ STRIPE_KEY: z.string(), REDIS_URL: z.url() }).parse(process.env);`;
  expect(await failure({ ...linked("zod"), ...appWith(schema) })).toContain(
    `env: { STRIPE_KEY: "dummy", REDIS_URL: "redis://cache.test" },`,
  );
  const client = `import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
    new ChatGoogleGenerativeAI({ model: "gemini", baseUrl: "http://127.0.0.1" });`;
  expect(await failure({ ...linked("@langchain/google-genai"), ...appWith(client) })).toMatch(
    /in lib\/db.ts:2\n.*env: { GOOGLE_API_KEY: "dummy"/s,
  );
});

test("variables that only the schema in the failing file names", async () => {
  const source = `const schema = { STRIPE_KEY: "required", LOG_LEVEL: globalThis.z?.optional() };
    throw new Error("Invalid environment variables");`;
  expect(await failure(appWith(source))).toContain(`env: { STRIPE_KEY: "dummy" },`);
});

test("a package that throws as it loads, and the line that fixes it", async () => {
  const files = {
    ...appWith(`\nimport { open } from "native-db"; open();`),
    "node_modules/native-db/index.js": `throw new Error("no binary for this platform");`,
  };
  expect(await failure(files)).toMatchInlineSnapshot(`
    "The app failed to load: no binary for this platform
      in lib/db.ts:2
      imports: app.ts > lib/tools.ts > lib/db.ts > native-db
    Give it a stand-in in the config, with any exports whose values the app needs:
      modules: { "native-db": {} },"
  `);
  expect(await load(files, { modules: { "native-db": [] } })).toMatchObject({ calls: [["native-db", "open", []]] });
});

test("a package that rejects later, with none of the app's frames in the stack", async () => {
  const files = {
    ...appWith(`import { connect } from "driver";\nawait connect();`),
    "node_modules/driver/index.js": `exports.connect = () =>
      new Promise((_, reject) => setImmediate(() => reject(new Error("connect ECONNREFUSED"))));`,
  };
  expect(await failure(files)).toMatchInlineSnapshot(`
    "The app failed to load: connect ECONNREFUSED
      in lib/db.ts:1
      imports: app.ts > lib/tools.ts > lib/db.ts > driver
    Give it a stand-in in the config, with any exports whose values the app needs:
      modules: { "driver": {} },"
  `);
});

test("a thrown value that is not an error", async () => {
  expect(await failure(appWith(`throw "not today";`))).toMatchInlineSnapshot(`
    "The app failed to load: not today
      in app.ts
    Correct the code. If it needs a variable or a service, add \`env\`, \`handlers\` or \`modules\` to the config."
  `);
});

test("a config that throws", async () => {
  const folder = project({ "canary.config.ts": `export default {\n  apps: missing,\n};` });
  const { error } = await evaluate(folder, await bundleConfig(join(folder, "canary.config.ts")));
  expect(error).toMatchInlineSnapshot(`
    "The config failed to load: missing is not defined
      in canary.config.ts:2
    Correct the config."
  `);
});
