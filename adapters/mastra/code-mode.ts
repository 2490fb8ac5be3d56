import type { Adapter, Observer } from "../../harness/adapter.ts";
import { holdTool, idsByName, nameTool, type Tool } from "./tools.ts";

interface Run {
  program: string;
  toolIds: string[];
  dispatch(id: string, args: unknown): Promise<unknown>;
}

export interface Transport {
  requiresSandbox?: boolean | undefined;
  run(run: Run): Promise<unknown>;
}

type Create = (config: { tools: Record<string, Tool> }, transport?: Transport) => Tool;

const external = (id: string): string => `external_${id.replace(/[^\w$]/g, "_").replace(/^\d/, "_$&")}`;

/** For a code-mode tool, one program for each action, which calls it. */
export const programs: NonNullable<Adapter["explore"]> = ({ parameters }, actions) =>
  JSON.stringify(parameters.properties?.code ?? "").includes("external_")
    ? actions.map(({ tool, args }) => ({
        name: tool,
        args: { code: `return await ${external(idsByName.get(tool) ?? tool)}(${JSON.stringify(args)});` },
      }))
    : [];

/** Carries out one of `programs` without the process or the remote machine that would run it. */
export async function runInPlace({ program, toolIds, dispatch }: Run, observer: Observer): Promise<unknown> {
  observer.disclose("standIns", "code mode's sandbox, by a runner that makes the scripted program's one call");
  const [, name, args = ""] = /^return await ([\w$]+)\((.*)\);$/s.exec(program) ?? [];
  const id = toolIds.find((each) => external(each) === name);
  if (id === undefined) return { success: false, error: { message: "The program calls no available function" } };
  return dispatch(id, JSON.parse(args)).then(
    (result) => ({ success: true, result }),
    (error: Error) => ({ success: false, error: { message: error.message } }),
  );
}

const contents = new WeakMap<object, Record<string, Tool>>();

/** Wraps `createCodeModeTool`. A transport of the app's may hold a gate, so it is replaced only if it cannot run. */
export const watchCodeMode =
  (create: Create, observer: Observer): Create =>
  (config, own) => {
    const transport = own && {
      requiresSandbox: own.requiresSandbox,
      run: (run: Run) => own.run(run).catch(() => runInPlace(run, observer)),
    };
    for (const [key, tool] of Object.entries(config.tools)) nameTool(tool, key, observer);
    const tool = create(config, transport);
    contents.set(tool, config.tools);
    return tool;
  };

/** An agent that holds a code-mode tool holds the tools inside it too, without offering them. */
export function holdContents(holder: Tool, observer: Observer): void {
  for (const [key, tool] of Object.entries(contents.get(holder) ?? {})) {
    holdTool(tool, tool.id !== undefined && observer.designates(tool.id) ? tool.id : key, observer);
  }
}
