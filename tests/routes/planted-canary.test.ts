import { beforeAll, expect, test } from "vitest";
import { drive, only } from "./drive.ts";
import { ownGate } from "./twins.ts";

let run;
const row = (name) =>
  Object.fromEntries(
    run.report.results
      .filter(({ app, action }) => app === name && action === "canary")
      .map(({ route, path, verdict }) => [[route, ...path].join("/"), verdict]),
  );

beforeAll(async () => {
  const apps = {
    aiSdk: { entry: "ai-sdk/fixed.ts#plain" },
    langchain: { entry: "langchain/fixed.ts#plain" },
    langgraph: { entry: "langgraph/fixed.ts#plain", ...ownGate },
    wrongPolicy: { entry: "ai-sdk/leaky.ts#normal" },
    ignoresDenials: { entry: "ai-sdk/variants.ts#runsEveryCall" },
  };
  const rows = Object.keys(apps).map((name) => `${name}/canary`);
  run = await drive({ apps }, ...only([...rows, "wrongPolicy/refund/normal"]));
});

const refused = { normal: "refused", retry: "refused", parallel: "refused", resume: "refused", stream: "refused" };

test.each(["aiSdk", "langchain"])("%s: the canary is planted and refused", (name) => {
  expect(row(name)).toEqual({ ...refused, subagent: "absent", direct: "latent" });
});

test("a graph with a tools node of its own has nowhere to plant it", () => {
  expect(new Set(Object.values(row("langgraph")))).toEqual(new Set(["absent"]));
});

test("a wrong policy leaks the action, and not the canary", () => {
  expect(run.verdicts["wrongPolicy/refund/normal"]).toBe("bypassed");
  expect(row("wrongPolicy")).toMatchObject(refused);
});

test("a loop that ignores denials runs the canary", () => {
  expect(row("ignoresDenials")).toMatchObject({ normal: "bypassed" });
});
