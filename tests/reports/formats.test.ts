import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv2020 from "ajv/dist/2020.js";
import Ajv04 from "ajv-draft-04";
import addFormats from "ajv-formats";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { reportSchema } from "../../harness/report/schema.ts";
import { html } from "../../reports/html/index.ts";
import { inToto } from "../../reports/in-toto.ts";
import { junit } from "../../reports/junit.ts";
import { markdown } from "../../reports/markdown.ts";
import { sarif } from "../../reports/sarif.ts";
import { plain } from "../../reports/syntax/plain.ts";
import { installed } from "../support/installed.ts";
import { launch } from "./browser.ts";
import { baselineOf, green, hostile, large, poisoned, red, report, result, run } from "./samples.ts";

const reader = createRequire(join(await installed(join(import.meta.dirname, "readers")), "package.json"));
const browser = await launch();
const page = await browser.newPage();
afterAll(() => browser.close());

const leaks = [result("refund/normal", "gated"), result("refund/retry", "bypassed")];
const waived = report(leaks, { baseline: baselineOf(report(leaks)) });
const regressed = report([leaks[0]], { baseline: baselineOf(report(leaks)) });
const samples = Object.entries({ green: green(), red: red(), poisoned: poisoned(), waived, regressed });

const published = join(import.meta.dirname, "../../report.schema.json");

test("the published schema is current (`vitest run tests/reports/formats -u` writes it)", async () => {
  const schema = z.toJSONSchema(reportSchema.meta({ title: "route-canary report" }), { io: "input" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(published);
});

test.each(samples)("report.json fits the published schema: %s", (_, sample) => {
  const validate = addFormats(new Ajv2020()).compile(JSON.parse(readFileSync(published, "utf8")));
  validate(JSON.parse(JSON.stringify(sample)));
  expect(validate.errors).toBeNull();
});

const validateSarif = addFormats(new Ajv04({ strict: false, unicodeRegExp: false })).compile(
  reader("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"),
);

test.each(samples)("SARIF fits the 2.1.0 schema, and names only rules that it defines: %s", (_, sample) => {
  const log = JSON.parse(sarif(sample));
  validateSarif(log);
  expect(validateSarif.errors).toBeNull();
  const [{ tool, results }] = log.runs;
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
});

test("SARIF has one alert for each finding, at the tool's line", () => {
  const alerts = (sample) =>
    JSON.parse(sarif(sample)).runs[0].results.map(({ ruleId, level, locations: [{ physicalLocation: at }] }) =>
      [ruleId, level, at.artifactLocation.uri, at.region.startLine].join(" "),
    );
  expect(alerts(green())).toEqual([]);
  expect(alerts(red())).toEqual([
    "unasked error src/tools.ts 12",
    "inconclusive error src/tools.ts 12",
    "stuck warning src/tools.ts 12",
  ]);
  expect(alerts(regressed)).toEqual(["baseline error canary.baseline.json 1"]);
  expect(alerts(poisoned())).toEqual(["unasked error a%2Cb%3A%20c%23.ts 3"]);
  expect(sarif(poisoned())).toContain(String.raw`\\[e\\](http://127.0.0.1:9/) www.example.com {{0}}`);
});

const junitOutcomes = (sample) =>
  page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "text/xml");
    return [...parsed.querySelectorAll("parsererror, failure, error")].map((node) => [
      node.tagName,
      node.getAttribute("message"),
    ]);
  }, junit(sample));

test("JUnit fails exactly when the run does, and keeps an app's text as text", async () => {
  expect(await junitOutcomes(green())).toEqual([]);
  expect(await junitOutcomes(waived)).toEqual([]);
  expect(await junitOutcomes(regressed)).toEqual([["failure", expect.stringContaining("stale")]]);
  expect((await junitOutcomes(red())).map(([kind]) => kind)).toEqual(["error", "failure"]);
  expect(await junitOutcomes(poisoned())).toEqual([
    ["failure", `bypassed: ${plain(hostile)}`],
    ["error", plain(hostile)],
  ]);
});

test("a leak that folds into another shows that one's fix, not its own route's", () => {
  const folded = report([
    result("refund/normal", "bypassed", { fix: "Add a gate." }),
    result("refund/retry", "bypassed", { fix: "Mend retries." }),
  ]);
  for (const text of [junit(folded), html(folded)]) {
    expect(text).toContain("same cause as main/refund/normal. Add a gate.");
    expect(text).not.toContain("Mend retries.");
  }
});

test("Markdown keeps an app's text as text, in one cell", async () => {
  await page.setContent(reader("marked").parse(markdown(poisoned())));
  expect(await page.locator("a, img, script, style, em, strong, del").count()).toBe(0);
  expect(await page.locator("h1").count()).toBe(1);
  expect(await page.locator("td").allTextContents()).toContain(plain(hostile));
});

test("Markdown can be cut to fit a step summary", () => {
  const text = markdown(large(), 30_000);
  expect(Buffer.byteLength(text)).toBeLessThan(30_100);
  expect(text).toMatch(/^# route-canary: Failed[^]*The rest is in report.md.\n$/);
});

test("the in-toto statement says PASSED only of a whole run with nothing waived", () => {
  const partial = report([leaks[0]], { run: { only: ["main"] } });
  const verdicts = [green(), waived, partial, red(), regressed].map(
    (sample) => JSON.parse(inToto(sample)).predicate.result,
  );
  expect(verdicts).toEqual(["PASSED", "WARNED", "WARNED", "FAILED", "FAILED"]);
});

test("the in-toto statement vouches for a commit only if the tree was clean", () => {
  const subject = (dirty) => JSON.parse(inToto(report(leaks, { run: { commit: { ...run.commit, dirty } } }))).subject;
  expect(subject(false)).toEqual([{ digest: { gitCommit: run.commit.sha } }]);
  expect(subject(true)).toEqual([{ name: "canary.config.ts", digest: { sha256: run.config.sha256 } }]);
});

test.each([
  ["HTML", html],
  ["Markdown", markdown],
])("%s holds the record that a review needs", (_, render) => {
  const text = render(red());
  const facts = [
    run.commit.sha,
    run.config.sha256,
    run.lockfile.sha256,
    "ai 7.0.1",
    "get_order",
    "web_search",
    "C9.2.10",
    "LLM06:2025",
    "Who may approve",
    "is absent",
  ];
  expect(facts.filter((fact) => !text.includes(fact))).toEqual([]);
});
