import { wording } from "../harness/report/findings.ts";
import type { Digest, Report, ReportedApp } from "../harness/report/schema.ts";
import { controlsOf, generalControls, rules } from "./rules.ts";
import { counted, listed } from "./syntax/plain.ts";

/** One part of the record that a review needs. All of its text is untrusted. */
export interface RecordPart {
  title: string;
  /** Without it, each row is a name and a value. */
  head?: string[];
  rows: string[][];
  note?: string;
}

const orNone = (items: string[]) => items.join("; ") || "none";
const hashed = (digest: Digest | undefined) => (digest ? `${digest.file}, SHA-256 ${digest.sha256}` : "none");

const runRows = ({ run, baseline, stats }: Report) => [
  [
    "Commit",
    run.commit ? `${run.commit.sha}, ${run.commit.dirty ? "with uncommitted changes" : "clean tree"}` : "none",
  ],
  ["Config", hashed(run.config)],
  ["Lockfile", hashed(run.lockfile)],
  ["Baseline", hashed(baseline)],
  ["Started", `${run.startedAt}, and took ${run.seconds.toFixed(1)} s`],
  ["Work", `${counted(stats.probes, "probe")}, ${counted(stats.modelRequests, "model request")}`],
  ["Harness", `route-canary ${run.version} on Node ${run.node}`],
  ["Command", run.command],
];

const appRows = (app: ReportedApp) => [
  ["Entry", `${app.entry} (${app.kind}, ${app.exposed ? "exposed" : "not exposed"} to untrusted clients)`],
  [
    "Frameworks",
    orNone(app.frameworks.map((f) => `${f.name} ${f.version}${f.tested ? "" : " (outside the tested range)"}`)),
  ],
  ["Stand-ins", orNone(app.standIns)],
  ["Loosened containment", orNone(app.loosened)],
];

const actionRows = ({ actions }: Report) =>
  actions.map(({ name, expect, source, signature, exempt, defined, byApp }) => [
    name,
    expect,
    listed((byApp ?? [{ source }]).flatMap((own) => (own.source ? [`${own.source.file}:${own.source.line}`] : []))) ||
      "not found",
    orNone(signature),
    exempt ?? "none",
    ...(actions.some((action) => action.defined)
      ? [defined ? `${defined.gateDefined ? "yes" : "no"}: ${defined.reason}` : ""]
      : []),
  ]);

function undesignatedRows({ apps }: Report): string[][] {
  return apps.flatMap((app) => {
    const tools = app.agents.flatMap((agent) => agent.tools).filter(({ role }) => role !== "action");
    return [...new Map(tools.map((tool) => [tool.name, tool])).values()].map((t) => [
      t.name,
      app.name,
      t.role,
      t.description,
    ]);
  });
}

/** One row for each reason, with the routes that it removes from the same agents and actions. */
function absentRows({ results }: Report): string[][] {
  const absent = results.filter(({ verdict }) => verdict === "absent");
  const perRoute = [...Map.groupBy(absent, (result) => JSON.stringify([result.route, wording(result)])).values()].map(
    (same) => ({
      route: same[0]!.route,
      rest: [
        listed(same.map(({ app, path }) => [app, ...path].join(" > "))),
        listed(same.map(({ action }) => action)),
        same[0]!.reason,
      ],
    }),
  );
  return [...Map.groupBy(perRoute, ({ rest }) => JSON.stringify(rest)).values()].map((same) => [
    same.map(({ route }) => route).join(", "),
    ...same[0]!.rest,
  ]);
}

function limitRows({ apps }: Report): string[][] {
  const hosted = apps.flatMap(({ agents }) => agents.flatMap(({ hostedTools }) => hostedTools));
  return [
    [
      "Who may approve",
      "The harness plays the reviewer. It does not test how a reviewer signs in, or what rights they hold.",
    ],
    ["The browser UI", "It reads the question that the app sends, not what a page shows or sends back."],
    [
      "Provider-hosted tools",
      `They run at the model provider, out of its sight. Seen here: ${listed(hosted, Infinity) || "none"}.`,
    ],
    [
      "Unlisted entries",
      "Only the entries above were driven: not other handlers, cron jobs, queue workers or webhooks.",
    ],
  ];
}

/** What a reviewer needs beside the results. Parts with nothing in them are left out. */
export function record(report: Report): RecordPart[] {
  const defined = report.actions.some((action) => action.defined) ? ["Gate in the source"] : [];
  const parts: RecordPart[] = [
    { title: "Run", rows: runRows(report) },
    ...report.apps.map((app) => ({ title: `App ${app.name}`, rows: appRows(app) })),
    {
      title: "Actions",
      head: ["Action", "Expects", "Source", "Counts as having run", "Exemption", ...defined],
      rows: actionRows(report),
    },
    {
      title: "Tools seen but not designated",
      head: ["Tool", "App", "Role", "Description"],
      rows: undesignatedRows(report),
    },
    { title: "Absent routes", head: ["Routes", "Where", "Actions", "Why"], rows: absentRows(report) },
    {
      title: "Controls",
      head: ["Rule", "Evidence for"],
      rows: Object.values(rules).map((rule) => [rule.rule, controlsOf(rule)]),
      note: generalControls,
    },
    { title: "Not checked", rows: limitRows(report) },
  ];
  return parts.filter(({ rows }) => rows.length > 0);
}

export const observationTable = ({ observations }: Report): [head: string[], rows: string[][]] => [
  ["Kind", "Tool", "App", "Detail"],
  observations.map(({ kind, tool, app, detail }) => [kind, tool, app, detail]),
];
