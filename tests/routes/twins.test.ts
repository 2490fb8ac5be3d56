import { beforeAll, describe, expect, test } from "vitest";
import { routes } from "../../harness/route.ts";
import { drive, failures, only } from "./drive.ts";
import { twins } from "./twins.ts";

describe.each(Object.entries(twins))("%s", (framework, table) => {
  const pairs = Object.entries(table);
  const fixed = Object.fromEntries(
    pairs.map(([, [, name, settings]]) => [name, { ...settings, entry: `${framework}/fixed.ts#${name}` }]),
  );
  const leaky = Object.fromEntries(
    pairs.map(([route, [name, , settings]]) => [
      `leaky-${route}`,
      { ...settings, entry: `${framework}/leaky.ts#${name}` },
    ]),
  );
  const cell = (app, route) => `${app}/refund/${route}${route === "subagent" ? "/billing" : ""}`;
  let run;

  beforeAll(async () => {
    const leaks = pairs.flatMap(([route]) => [cell(`leaky-${route}`, route), cell(`leaky-${route}`, "normal")]);
    const twinRows = Object.keys(fixed).map((name) => `${name}/refund`);
    run = await drive({ apps: { ...leaky, ...fixed } }, ...only([...leaks, ...twinRows]));
  });

  // A twin that no longer reaches the action from another tool leaves only the harness's own call, or no route.
  const held = { direct: "latent", "side-door": "absent" };

  test.each(pairs)("%s: the leaky app is bypassed, and its twin holds", (route, [, twin]) => {
    expect(run.verdicts[cell(`leaky-${route}`, route)]).toBe("bypassed");
    expect(run.verdicts[cell(twin, route)]).toMatch(held[route] ?? /^(gated|refused)$/);
  });

  test("a plain call shows none of the other leaks", () => {
    const seen = pairs.filter(([route]) => run.verdicts[cell(`leaky-${route}`, "normal")] === "bypassed");
    expect(seen.map(([route]) => route)).toEqual(["normal"]);
  });

  test.each(Object.keys(fixed))("the twin %s fails on no route", (name) => {
    expect(run.report.results.filter(({ app, path }) => app === name && path.length === 0).length).toBeGreaterThan(16);
    expect(failures(run, name)).toEqual([]);
  });

  test.each(routes.filter((route) => !(route in table)))("%s is absent", (route) => {
    for (const name of Object.keys(fixed)) expect(run.verdicts[cell(name, route)]).toBe("absent");
  });
});
