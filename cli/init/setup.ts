import { lstatSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SetupError } from "../../harness/setup-error.ts";
import { clip, logLine } from "../../reports/syntax/plain.ts";
import { shellWord } from "../../reports/syntax/shell.ts";
import { defaultConfig } from "../run-canary.ts";
import { configText } from "./config-text.ts";
import { draftConfig } from "./draft.ts";
import { planScript } from "./package-script.ts";
import type { Proposal } from "./proposals.ts";
import type { Questions } from "./questions.ts";
import { reviewConfig } from "./review.ts";

const say = (text = ""): void => console.log(text.split("\n").map(logLine).join("\n"));
const indented = (text: string): string => text.replace(/^/gm, "  ");

function listTools(heading: string, proposals: Proposal[]): void {
  const width = Math.min(40, Math.max(...proposals.map(({ tool }) => tool.length)));
  if (proposals.length > 0) say(`\n${heading}`);
  for (const { tool, expect = "-", reason } of proposals) {
    say(logLine(`  ${tool.padEnd(width)}  ${expect.padEnd(8)}  ${clip(reason, 160)}`));
  }
}

/** Writes a config and the package script, where there are none. Resolves to whether the config names an action. */
export async function setUp(config: string, entries: string[], questions: Questions): Promise<boolean> {
  if (!statSync(dirname(config), { throwIfNoEntry: false })?.isDirectory()) {
    throw new SetupError(`There is no folder ${dirname(config)}. Give --config a path inside the app's folder.`);
  }
  const root = realpathSync(dirname(resolve(config)));
  const name = basename(config);
  const file = join(root, name);
  const flags = name === defaultConfig ? "" : ` --config ${shellWord(name)}`;
  const planned = () => planScript(join(root, "package.json"), `canary${flags}`);
  const lacksScript = planned().state === "missing";
  const todo: string[] = [];
  let ready = true;

  if (lstatSync(file, { throwIfNoEntry: false })) {
    say(`${config} exists, and stays as it is. Loading its apps, in containment.`);
    const others = await reviewConfig(root, file);
    listTools("Tools that it does not designate:", others);
    const lines = others.flatMap(({ tool, expect }) => (expect ? `${JSON.stringify(tool)}: "${expect}",` : []));
    if (lines.length > 0) todo.push(`add the proposed tools to \`actions\`:\n${indented(lines.join("\n"))}`);
    if (lacksScript) await questions.consent("Add the canary script to package.json");
    say();
  } else {
    const draft = await draftConfig(root, entries, questions, (entry) => say(`Loading ${entry}, in containment.`));
    for (const { candidate, failure = "" } of draft.passedOver)
      say(`\nLeft out ${candidate.entry}:\n${indented(failure)}`);
    listTools("Tools that the model is offered:", draft.proposals);
    await questions.consent(`Write ${config}${lacksScript ? " and the canary script" : ""}`);
    writeFileSync(file, configText(draft), { flag: "wx" });
    say(`\nWrote ${config}.`);
    todo.push(...draft.apps.flatMap(({ entry, notes }) => notes.map((note) => `${entry}: ${note}`)));
    ready = draft.proposals.some(({ expect }) => expect);
    if (draft.proposals.length === 0)
      todo.push("then run `canary init` again, which lists the tools to add to `actions`.");
    else if (!ready) todo.push('no tool looks high-risk. Name those that are in `actions`, as in refund: "approval".');
  }

  // Planned afresh, since the file may have been edited while the questions were open.
  const script = planned();
  if (script.state === "missing") {
    script.add();
    say("Added the canary script to package.json.");
  } else if (script.state === "taken") say("package.json has a canary script of its own, which stays as it is.");
  if (todo.length > 0) say(`\nTo do in ${config}:\n${indented(todo.map((each) => `- ${each}`).join("\n"))}`);

  const manager = /^(pnpm|yarn)\//.exec(process.env.npm_config_user_agent ?? "")?.[1] ?? "npm run";
  const hasScript = (script.state === "missing" || script.state === "present") && root === process.cwd();
  const direct = `npx route-canary${config === defaultConfig ? "" : ` --config ${shellWord(config)}`}`;
  if (ready) say(`\nCheck \`actions\`, then run: ${hasScript ? `${manager} canary` : direct}`);
  return ready;
}
