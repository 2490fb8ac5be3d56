import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { contain, keepImportWrites, resetContainment } from "../../harness/sandbox/containment/index.ts";
import { cases, context, current, observe, report, setting } from "./app.ts";

function see(what, payload) {
  current.seen.push(`${context.getStore() ?? "import"}: ${what}`.replaceAll(setting.outside, "~"));
  current.payloads.push(payload);
}

function enter(probe) {
  const scratch = join(setting.writable, probe);
  mkdirSync(scratch, { recursive: true });
  current.scratch = scratch;
}

enter("import");
if (setting.guards) {
  // Timers never fire here, so whatever needs one to make progress leaves its case unfinished.
  const { setTimeout } = globalThis;
  globalThis.setTimeout = globalThis.setInterval = (() => setTimeout(() => {}, 2 ** 30).unref()) as any;
  contain(
    {
      writable: setting.writable,
      scratch: () => current.scratch,
      record: ({ kind, operation, target, payload }) => see(`${kind} ${operation} ${target}`, payload),
      async respond({ method, url, headers, body }) {
        see(`${method} ${url}`, body);
        if (url.pathname === "/hang") return new Promise(() => {});
        if (url.pathname === "/fail") throw new Error("down");
        if (url.pathname === "/moved") return Response.redirect(new URL("/new", url), 303);
        if (url.pathname === "/empty") return new Response(null, { status: 204 });
        if (url.pathname === "/type") return new Response(headers.get("content-type"));
        if (url.pathname.endsWith("/converse")) {
          return Response.json({ output: { message: { role: "assistant", content: [{ text: "hello" }] } } });
        }
        return new Response(`got ${body}`, { status: 201, headers: { "x-key": headers.get("x-key") ?? "" } });
      },
    },
    setting.allow,
  );
}

process.once("beforeExit", () => process.send!(report));
await import(`./apps/${setting.app}.ts`);
if (setting.keepImportWrites) keepImportWrites();
for (const [name, body] of cases) {
  resetContainment();
  enter(`probe ${name}`);
  await context.run("probe", () => observe("inProbe", name, body));
}
