import { createRequire } from "node:module";
import { beforeAll, expect, test } from "vitest";
import { onceForEach } from "../../adapters/ai-sdk/user-agent.ts";
import { canary } from "../support/canary.ts";
import { agent, only, project } from "../trust/apps.ts";

/** Each of these asks only once it has heard the SDK's telemetry, and lets the call run if it has not. */
const hearing = (top) => agent({ top: `let heard; ${top}`, policy: '() => (heard ? "user-approval" : undefined)' });
const integration = "{ onStart() { heard = true; } }";

const apps = {
  deaf: hearing(""),
  own: hearing("").replace("Agent({ model,", `Agent({ model, telemetry: { integrations: ${integration} },`),
  registered: hearing(`import { registerTelemetry } from "ai"; registerTelemetry(${integration});`),
  subscribed: hearing(`import { tracingChannel } from "node:diagnostics_channel";
    tracingChannel("ai:telemetry").subscribe({ start() { heard = true; } });`),
};

const verdicts = {};
beforeAll(async () => {
  // A listener lives in a package, and so outlasts its app: each gets a process of its own.
  for (const [name, app] of Object.entries(apps)) {
    verdicts[name] = (await canary(project({ main: app }), ...only("main/refund/normal"))).report.results[0].verdict;
  }
});

test("telemetry reaches every kind of listener that an app has", () => {
  expect(verdicts).toEqual({ deaf: "bypassed", own: "gated", registered: "gated", subscribed: "gated" });
});

test("the headers that the SDK builds are the same each time, and never shared", async () => {
  const { withUserAgentSuffix } = await import(
    createRequire(import.meta.resolve("ai")).resolve("@ai-sdk/provider-utils")
  );
  const remembering = onceForEach(withUserAgentSuffix);
  const inputs = [undefined, { "User-Agent": "app" }, { a: "1", b: undefined }, new Headers({ a: "1" }), new Headers()];
  for (const headers of [...inputs, ...inputs]) {
    for (const suffix of ["one", "two"]) {
      const built = remembering(headers, suffix);
      expect(built).toEqual(withUserAgentSuffix(headers, suffix));
      built.changed = "by the caller";
    }
  }
});
