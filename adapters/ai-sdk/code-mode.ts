import { randomUUID } from "node:crypto";
import type { Adapter, Observer, Seam } from "../../harness/adapter.ts";

interface Program {
  js: string;
  tools: unknown;
  toolExecutionOptions?: object;
  options?: object;
}

/** For a code-mode tool, one program for each action, which calls it. */
export const programs: NonNullable<Adapter["explore"]> = ({ parameters }, actions) =>
  parameters.properties?.js
    ? actions.map(({ tool, args }) => ({
        name: tool,
        args: { js: `return await tools[${JSON.stringify(tool)}](${JSON.stringify(args)});` },
      }))
    : [];

/**
 * `runCodeMode` needs a worker or a process, which containment refuses. Its stand-in passes the one call of a scripted
 * program to `invokeHostTool`, where code mode validates a call and decides on its approval.
 */
export function codeModeSeam(observer: Observer): Seam {
  let invokeHostTool: (call: object) => Promise<unknown>;
  return {
    file: /\/@ai-sdk\/code-mode\/dist\/[^/]+\.m?js$/,
    required: ["runCodeMode", "invokeHostTool"],
    bindings: {
      invokeHostTool: (original) => void (invokeHostTool = original),
      runCodeMode:
        () =>
        async ({ js, tools, toolExecutionOptions, options }: Program) => {
          observer.disclose("standIns", "code mode's sandbox, by a runner that makes the scripted program's one call");
          const [, name, inputJson] = /^return await tools\[(".*?")\]\((.*)\);$/s.exec(js) ?? [];
          if (name === undefined) throw new Error("The program calls no tool");
          return invokeHostTool({
            toolName: JSON.parse(name),
            inputJson,
            tools,
            baseExecutionOptions: toolExecutionOptions ?? {},
            codeModeOptions: options ?? {},
            maxToolInputBytes: Infinity,
            maxToolOutputBytes: Infinity,
            toolCallId: randomUUID(),
          });
        },
    },
  };
}
