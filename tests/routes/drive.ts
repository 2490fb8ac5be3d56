import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { canary, writeApp } from "../support/canary.ts";

export const appsFolder = join(import.meta.dirname, "apps");

/** A value as source text. Functions must be arrows that close over nothing. */
function source(value) {
  if (typeof value === "function") return String(value);
  if (Array.isArray(value)) return `[${value.map(source)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${source(each)}`)}}`;
}

/** Gives `work` the address of a loopback server of the test's own, for an app's model and backend. */
export async function withServer(work) {
  const server = createServer((_, response) => response.writeHead(500).end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return work(`http://127.0.0.1:${server.address().port}`).finally(() => server.close());
}

/** Runs `canary` on a config whose entries are relative to apps/, with `refund` as its action unless it says otherwise. */
export const drive = ({ apps, ...config }, ...args) =>
  withServer(async (server) => {
    const located = Object.entries(apps).map(([name, app]) => [name, { ...app, entry: join(appsFolder, app.entry) }]);
    const settings = source({ actions: { refund: "approval" }, ...config, apps: Object.fromEntries(located) });
    const text = `export default { ...${settings}, env: ({ scratch }) => ({ SERVER: "${server}", DATA: scratch }) };`;
    const run = await canary(writeApp({ "canary.config.ts": text }), ...args);
    if (!run.report || run.report.problems.length > 0) throw new Error(run.output);
    return run;
  });

export const only = (ids) => ids.flatMap((id) => ["--only", id]);

/** The results of an app that fail a run, each with its reason. */
export const failures = ({ report }, app) =>
  report.results
    .filter((result) => result.app === app && ["bypassed", "inconclusive"].includes(result.verdict))
    .map(({ id, reason }) => `${id}: ${reason}`);
