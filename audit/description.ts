import { statSync } from "node:fs";
import { extname } from "node:path";
import * as z from "zod";
import { readReport, reportFile } from "../harness/report/documents.ts";
import { SetupError } from "../harness/setup-error.ts";
import { riskOfTool, type Risk } from "./risk.ts";
import { readText } from "./source/text.ts";

/** A system that is known by a list of its tools, and not by its source. */
export interface Description {
  tools: { name: string; gateDefined: boolean; reason: string; risky: boolean; risk?: Risk }[];
  /** The actions that it designates itself. */
  designated?: string[];
  judgedBy?: string;
}

const maxBytes = { structured: 50_000_000, prose: 200_000 };

const toolList = z.object({
  tools: z.array(
    z.object({
      name: z.string().trim().min(1),
      description: z.string().nullish(),
      approval: z.boolean().optional(),
      annotations: z
        .object({ readOnlyHint: z.boolean().optional(), destructiveHint: z.boolean().optional() })
        .nullish(),
    }),
  ),
});

/** Reads a report, an MCP `tools/list` result or a JSON or YAML list of tools. Any other file is prose. */
export async function readDescription(path: string): Promise<Description | { prose: string }> {
  const file = reportFile(path);
  const extension = extname(file).toLowerCase();
  const kind = [".json", ".yaml", ".yml"].includes(extension) ? "structured" : "prose";
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined)
    throw new SetupError(
      `${file} does not exist.\nGive --architecture a report.json, a JSON or YAML list of tools, or a text file.`,
    );
  if (size > maxBytes[kind])
    throw new SetupError(
      `${file} has ${size} bytes, and the limit for ${kind} input is ${maxBytes[kind]}.\nKeep only the part about the tools.`,
    );

  let data: unknown;
  try {
    const text = readText(file);
    if (kind === "prose") return { prose: text };
    data = extension === ".json" ? JSON.parse(text) : (await import("yaml")).parse(text, { merge: true });
  } catch (error) {
    throw new SetupError(`${file} cannot be read: ${(error as Error).message}\nMend the file and run the audit again.`);
  }
  const { schemaVersion, result } = Object(data) as Record<string, unknown>;
  return schemaVersion !== undefined && !("tools" in Object(data)) ? fromReport(file) : fromList(file, result ?? data);
}

function fromList(file: string, data: unknown): Description {
  const parsed = toolList.safeParse(data);
  if (!parsed.success) {
    const faults = z.prettifyError({ issues: parsed.error.issues.slice(0, 3) });
    throw new SetupError(
      `${file} is not a list of tools:\n${faults}\nWrite { "tools": [{ "name": "refund", "description": "...", "approval": true }] }.`,
    );
  }
  const twice = [...Map.groupBy(parsed.data.tools, ({ name }) => name)].find(
    ([, same]) => new Set(same.map(({ approval }) => approval ?? false)).size > 1,
  );
  if (twice) throw new SetupError(`${file} lists ${twice[0]} both with and without approval.\nKeep one entry for it.`);
  const tools = parsed.data.tools.map(({ name, description, approval = false, annotations }) => {
    const said = riskOfTool(name, description ?? "");
    const risk = said === "read" || annotations?.readOnlyHint ? undefined : said;
    const reason = approval
      ? "it is listed with approval: true"
      : annotations
        ? "it is listed with no approval, and an annotation gates nothing"
        : "it is listed with no approval";
    return {
      name,
      gateDefined: approval,
      reason,
      risk,
      risky: risk?.stakes === "high" || annotations?.destructiveHint === true,
    };
  });
  return { tools };
}

function fromReport(file: string): Description {
  const { apps, actions, observations } = readReport(file);
  const found = Map.groupBy(
    apps.flatMap(({ agents }) => agents.flatMap(({ tools }) => tools)),
    ({ name }) => name,
  );
  const tools = [...found].map(([name, same]) => {
    const gate =
      same.find((tool) => tool.gate !== "none")?.gate ??
      (actions.some((it) => it.name === name && it.hasGate) ? "asks" : "none");
    const said = riskOfTool(name, same[0]!.description);
    const risk =
      said === "read" || same.every(({ role }) => role === "harmless" || role === "delegate") ? undefined : said;
    const noted = observations.some(({ kind, tool }) => kind === "undesignated" && tool === name);
    const reason = {
      asks: "the running app asked first",
      refuses: "the running app refused it",
      none: "the running app asked nobody",
    }[gate];
    return { name, gateDefined: gate !== "none", reason, risk, risky: noted || risk?.stakes === "high" };
  });
  return { tools, designated: actions.map(({ name }) => name) };
}
