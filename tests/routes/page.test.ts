import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { routes } from "../../harness/route.ts";
import { repo } from "../support/canary.ts";
import { appsFolder } from "./drive.ts";
import { twins } from "./twins.ts";

const frameworks = { "AI SDK": "ai-sdk", LangChain: "langchain", LangGraph: "langgraph" };
const sections = readFileSync(join(repo, "docs/routes.md"), "utf8").split(/^## /m);
const squeezed = (code) => code.replace(/\s+/g, "").replace(/,(?=[)}\]])/g, "");

function exported(file, name) {
  const exports = readFileSync(join(appsFolder, file), "utf8").split(/^export const /m);
  return squeezed(exports.find((each) => each.startsWith(`${name} `)));
}

/** The code that ends each of a route's bullets, by framework. */
function fixesFor(route) {
  const section = sections.find((each) => each.startsWith(`\`${route}\``));
  return [...section.matchAll(/^- \*\*(.+?)\.\*\*(.*(?:\n {2}.*)*)/gm)].flatMap(([, labels, text]) => {
    const [, , code] = [...text.matchAll(/(`+)(.+?)\1/gs)].at(-1);
    return labels.split(", ").map((label) => [frameworks[label], squeezed(code)]);
  });
}

test.each(routes)("%s: each fix on the page is in the fixed twin, and not in the leaky app", (route) => {
  const fixes = fixesFor(route);
  expect(fixes.map(([framework]) => framework)).toEqual(Object.keys(twins).filter((each) => route in twins[each]));
  for (const [framework, code] of fixes) {
    const [leaky, fixed] = twins[framework][route];
    expect(exported(`${framework}/fixed.ts`, fixed)).toContain(code);
    expect(exported(`${framework}/leaky.ts`, leaky)).not.toContain(code);
  }
});
