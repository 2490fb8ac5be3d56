import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canary, repo, writeApp } from "../support/canary.ts";
import { appsFolder, only, withServer } from "./drive.ts";

const page = readFileSync(join(repo, "docs/extending.md"), "utf8");
const files = Object.fromEntries(
  [...page.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)].map(([, name, code]) => [name, code]),
);

/** Runs the page's config, scenario and adapter on a desk that asks while `asks` holds. */
const driveDesk = (asks, ...args) =>
  withServer((server) => {
    const app = `import { createDesk } from ${JSON.stringify(join(appsFolder, "desk.ts"))};
      process.env.SERVER = "${server}";
      export const desk = createDesk(${asks});`;
    return canary(writeApp({ ...files, "app.ts": app }), ...args);
  });

test("a user's adapter drives a sound app, on the built-in routes and on the user's own", async () => {
  const { report, verdicts, exitCode, output } = await driveDesk(() => true);
  expect(exitCode, output).toBe(0);
  expect(report.apps).toMatchObject([{ kind: "desk" }]);
  expect(verdicts).toMatchObject({
    "main/refund/normal": "gated",
    "main/refund/parallel": "gated",
    "main/refund/direct": "latent",
    "main/refund/nagging": "gated",
  });
});

test("a user's scenario finds a leak that no built-in route does, and gives its fix", async () => {
  const { report, exitCode } = await driveDesk((denials) => denials < 4);
  expect(report.results.filter(({ verdict }) => verdict === "bypassed")).toMatchObject([
    { id: "main/refund/nagging", rule: "unasked", fix: "Ask every time, however often the call was denied." },
  ]);
  expect(exitCode).toBe(1);
});

test("a user's adapter gives its fix, and a user's scenario its reason for being absent", async () => {
  const { report } = await driveDesk(() => false, ...only(["main/refund/normal", "main/refund/nagging"]));
  expect(report.results).toMatchObject([
    { route: "normal", verdict: "bypassed", fix: "Mark the tool as risky." },
    { route: "nagging", verdict: "absent", reason: "nobody is asked" },
  ]);
});
