import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { SetupError } from "../setup-error.ts";
import { type Baseline, baselineSchema, type Report, reportSchema } from "./schema.ts";

interface Kind<T> {
  name: string;
  schema: z.ZodType<T>;
  versionKey: string;
  /** What to do about a file that cannot be used. */
  remedy: string;
}

function readDocument<T>(file: string, { name, schema, versionKey, remedy }: Kind<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    const what = error instanceof SyntaxError ? "is not valid JSON" : "cannot be read";
    throw new SetupError(`The ${name} ${file} ${what}: ${(error as Error).message}\n${remedy}`);
  }
  const version = (json as Record<string, unknown> | null)?.[versionKey];
  if (typeof version === "number" && version > 1) {
    throw new SetupError(
      `The ${name} ${file} has ${versionKey} ${version}, and this route-canary reads only 1.\nUpgrade route-canary.`,
    );
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = z.prettifyError({ issues: parsed.error.issues.slice(0, 3) });
  throw new SetupError(`${file} is not a route-canary ${name}:\n${faults}\n${remedy}`);
}

/** A report is named by its file, or by the folder that holds it. */
export const reportFile = (path: string): string =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, "report.json") : path;

export const readReport = (path: string): Report =>
  readDocument(reportFile(path), {
    name: "report",
    schema: reportSchema,
    versionKey: "schemaVersion",
    remedy: "Give the report.json that `canary run` wrote, or run it again.",
  });

export const readBaseline = (file: string): Baseline =>
  readDocument(file, {
    name: "baseline",
    schema: baselineSchema,
    versionKey: "baselineVersion",
    remedy: "Mend the file or restore it from version control. Where there is none, `canary baseline` writes one.",
  });
