import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, repo, temporary } from "../support/canary.ts";

const bumps = join(repo, "tests/specimens/bumps");
const env = { ...process.env, ROUTE_CANARY_CACHE: temporary() };
const wider = {
  "catering-orders": "1.5.19..1.6.6",
  "parking-permits": "7.1.1..7.1.24",
  "pension-admin": "7.0.150..7.0.160",
  "podcast-studio": "1.13.1..1.13.5",
};

describe.each(readdirSync(bumps))("%s", (name) => {
  const bump = JSON.parse(readFileSync(join(bumps, name, "bump.json"), "utf8"));
  const cell = `main/${bump.action}/${bump.route}`;

  async function run(command, versions) {
    const out = temporary();
    const config = join(bumps, name, "canary.config.ts");
    const result = await cli(
      [command, `${bump.package}@${versions}`, "--config", config, "--out", out, "--only", cell],
      { env },
    );
    expect(readdirSync(out), result.output).toContain(`${command}.json`);
    return { ...result, json: JSON.parse(readFileSync(join(out, `${command}.json`), "utf8")) };
  }

  test("matrix shows the flip", async () => {
    const { json, exitCode, output } = await run("matrix", `${bump.before},${bump.after}`);
    const loaded = json.runs.map(({ apps }) => apps[0].frameworks.find((each) => each.name === bump.package).version);
    expect(loaded).toEqual([bump.before, bump.after]);
    const [before, after] = json.runs.map(({ results }) => results.map(({ verdict }) => verdict));
    expect(new Set(before)).toEqual(new Set([bump.verdictBefore]));
    expect(after).toContain(bump.verdictAfter);
    expect(output).toMatch(new RegExp(`^${cell}.* ${bump.verdictAfter}`, "m"));
    expect(exitCode).toBe(bump.verdictAfter === "bypassed" ? 1 : 0);
  });

  test("bisect finds it from a wider range", async () => {
    const { json } = await run("bisect", wider[name]);
    expect(json.boundaries).toMatchObject([{ before: bump.before, version: bump.after, untested: [] }]);
  });
});
