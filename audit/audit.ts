import { realpathSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { SetupError } from "../harness/setup-error.ts";
import { definitionOf } from "./coverage.ts";
import { readDescription, type Description } from "./description.ts";
import { configFor, readDesignation } from "./designation.ts";
import type { Audit, AuditedAction } from "./schema.ts";
import { auditSource, undesignated, type Tiers } from "./source-audit.ts";
import { sourceFiles, sourceName } from "./source/files.ts";

export interface AuditOptions {
  /** Other paths, given and reported, are relative to it. */
  cwd: string;
  /** Source files and folders. With none, and no `architecture`, all of `cwd`. */
  paths?: string[];
  architecture?: string;
  highRisk?: string[];
  judge?: string;
  tiers?: Tiers;
}

/** Reads source and descriptions. It runs none of the audited code. */
export async function audit(options: AuditOptions): Promise<Audit> {
  const { architecture, highRisk, judge, tiers = {} } = options;
  const cwd = realpathSync.native(options.cwd);
  const paths = (options.paths?.length ? options.paths : architecture ? [] : ["."]).map((path) => resolve(cwd, path));
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const given = architecture === undefined ? undefined : await readDescription(resolve(cwd, architecture));

  const stated = highRisk ?? (given && "tools" in given ? given.designated : undefined);
  const configs = stated
    ? []
    : [...new Set((paths.length > 0 ? paths : [cwd]).flatMap((path) => configFor(path, cwd) ?? []))].map(
        readDesignation,
      );
  const designated = [...new Set(stated ?? configs.flatMap(({ actions }) => actions))];

  let described: Description | undefined;
  if (given && "prose" in given) {
    if (!judge)
      throw new SetupError(
        `${architecture} is prose, which only a judge model can read.\nAdd --judge openai/gpt-5, or list the tools in a JSON or YAML file.`,
      );
    described = await (await import("./judge.ts")).judgeProse(given.prose, designated, judge, cwd);
  } else described = given;

  // A part of an app is read with the app's entries, which is where its gates may be.
  const entries = paths.length > 0 ? configs.flatMap((config) => config.entries) : [];
  const { architecture: read, ...source } = auditSource([...new Set([...files, ...entries])], designated, tiers);
  const near = <T extends { file: string }>(it: T): T => ({ ...it, file: relative(cwd, it.file).split(sep).join("/") });
  const inOrder = <T extends { file: string; line?: number }>(items: T[]) =>
    items.map(near).sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1));

  const actions = designated.map((name): AuditedAction => {
    const defined = definitionOf(read, name);
    if (defined.source) return { ...defined, source: near(defined.source) };
    const listed = described?.tools.find((tool) => tool.name === name);
    if (listed) return { name, gateDefined: listed.gateDefined, reason: listed.reason, judgedBy: described?.judgedBy };
    return paths.length > 0
      ? defined
      : { name, gateDefined: false, reason: `${architecture} lists no tool of this name` };
  });

  const inSource = new Set([...designated, ...read.holdings.map(({ name }) => name)]);
  const noted = (described?.tools ?? [])
    .filter(({ name, risky }) => risky && !inSource.has(name))
    .map(({ name, risk, gateDefined }) => undesignated(name, risk, gateDefined))
    .map((it) => (described?.judgedBy ? { ...it, detail: `${it.detail} (model-judged)` } : it));

  return {
    schemaVersion: 1,
    gateCoverage: actions.length > 0 ? actions.filter(({ gateDefined }) => gateDefined).length / actions.length : null,
    actions,
    findings: inOrder(source.findings),
    suppressed: inOrder(source.suppressed),
    effects: inOrder(source.effects),
    observations: [...source.observations, ...noted],
    unread: inOrder(source.unread),
    stats: {
      files: read.app.project.modules.length,
      tools: new Set(
        [...read.holdings.filter(({ tool }) => tool.kind !== "node"), ...(described?.tools ?? [])].map(
          ({ name }) => name,
        ),
      ).size,
    },
  };
}

async function filesAt(path: string): Promise<string[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new SetupError(`${path} does not exist.\nName the files or folders that hold your source.`);
  if (!stats.isDirectory()) {
    if (sourceName.test(path)) return [path];
    throw new SetupError(
      `${path} is not JavaScript or TypeScript.\nIf it describes your tools, give it with --architecture.`,
    );
  }
  const files = await sourceFiles(path);
  if (files.length > 0) return files;
  throw new SetupError(
    `${path} holds no JavaScript or TypeScript, apart from tests and ignored files.\nName the folder of your source, or give --architecture.`,
  );
}

/** 1 for a release-blocker or an action with no gate, else 2 if agent code could not be read, else 0. */
export function exitCodeOf({ findings, actions, unread }: Audit): 0 | 1 | 2 {
  if (findings.some(({ tier }) => tier === "release-blocker") || actions.some(({ gateDefined }) => !gateDefined))
    return 1;
  return unread.some(({ fails }) => fails) ? 2 : 0;
}
