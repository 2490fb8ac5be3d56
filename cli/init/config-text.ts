import { clip, plain } from "../../reports/syntax/plain.ts";
import type { Proposal } from "./proposals.ts";
import type { Variables } from "./variables.ts";

export interface DraftApp {
  name: string;
  entry: string;
  /** Lines of source. */
  settings: string[];
  /** What the user has yet to do. */
  notes: string[];
}

export interface Draft {
  apps: DraftApp[];
  proposals: Proposal[];
  variables: Variables;
}

const key = (name: string): string =>
  name === "__proto__" ? `["${name}"]` : /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
const comment = (text: string): string => `// ${clip(plain(text), 200)}`.trimEnd();
const block = (opening: string, lines: string[], closing = "},"): string[] => [
  opening,
  ...lines.map((line) => `  ${line}`),
  closing,
];

function appLines({ name, entry, settings, notes }: DraftApp): string[] {
  const first = `entry: ${JSON.stringify(entry)}`;
  const rest = [...settings, ...notes.flatMap((note) => `TODO: ${note}`.split("\n")).map(comment)];
  return rest.length > 0 ? block(`${key(name)}: {`, [`${first},`, ...rest]) : [`${key(name)}: { ${first} },`];
}

function actionLines({ tool, expect, reason, borderline }: Proposal): string[] {
  const line = `${key(tool)}: "${expect ?? "approval"}", ${comment(reason)}`;
  return expect ? [line] : borderline ? [comment(line)] : [];
}

function envLines({ values, unset }: Variables): string[] {
  const lines = [...values].map(([name, value]) => `${key(name)}: ${value},`);
  if (unset.length > 0)
    lines.push(comment(`Also read; set as in production any that a gate depends on: ${unset.join(", ")}`));
  if (lines.length === 0) return [];
  const usesScratch = [...values.values()].some((value) => !value.startsWith('"'));
  return [
    "// Placeholders. The app sees no other variable, and no request leaves it.",
    ...(usesScratch ? block("env: ({ scratch }) => ({", lines, "}),") : block("env: {", lines)),
  ];
}

/** The source of a config. Text that came from the app stays inside a string or a comment. */
export function configText({ apps, proposals, variables }: Draft): string {
  const body = [
    ...block("apps: {", apps.flatMap(appLines)),
    ...block("actions: {", proposals.flatMap(actionLines)),
    ...envLines(variables),
  ];
  return [
    'import { defineConfig } from "route-canary";',
    "",
    ...block("export default defineConfig({", body, "});"),
    "",
  ].join("\n");
}
