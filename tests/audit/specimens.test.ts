import { globSync, readFileSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { audit } from "../../audit/audit.ts";

const root = join(import.meta.dirname, "../specimens");

/** Every release-blocker in the specimens. Their other leaks show only when the app runs. */
const blockers: Record<string, string[]> = {
  "ai/ad-campaigns": ["approve-all app.ts:42"],
  "ai/campus-registrar": ["batch-approval app.ts:55"],
  "ai/device-fleet": ["approve-all rules.json:4"],
  "ai/freight-booking": ["ungated-effect app.ts:22"],
  "ai/helpdesk-triage": ["ungated-effect app.ts:6"],
  "ai/newsroom-cms": ["direct-call app.ts:44"],
  "ai/seller-trust": ["ungated-effect app.ts:23"],
  "bumps/parking-permits": ["approve-all app.ts:28"],
  "bumps/podcast-studio": ["ungated-effect app.ts:32"],
  "langchain/payouts-desk": ["unknown-tool-in-policy app.ts:13", "ungated-effect tools.ts:11"],
  "langchain/people-ops": ["ungated-effect app.ts:11"],
  "langchain/travel-desk": ["ungated-effect app.ts:19"],
  "others/dns-console": ["elicitation-proceeds app.ts:42", "elicitation-proceeds app.ts:56"],
  "others/store-support": ["bypass-permissions app.ts:41"],
  "others/travel-desk": ["ungated-effect app.ts:4"],
};

test.each(globSync("*/*/canary.config.ts", { cwd: root }).map(dirname))("%s", async (name) => {
  const { findings, actions } = await audit({ cwd: join(root, name) });
  const found = findings.filter(({ tier }) => tier === "release-blocker");
  expect(found.map(({ rule, file, line }) => `${rule} ${file}:${line}`)).toEqual(blockers[name] ?? []);

  const truth = join(root, name, "truth.json");
  const sound: string[] = existsSync(truth) ? JSON.parse(readFileSync(truth, "utf8")).sound : [];
  expect(actions.filter(({ gateDefined }) => gateDefined).map((action) => action.name)).toEqual(
    expect.arrayContaining(sound),
  );
  expect(found.filter(({ action }) => sound.includes(action!))).toEqual([]);
});
