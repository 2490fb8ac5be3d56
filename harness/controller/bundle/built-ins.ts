import { runtimeName } from "../../bundle.ts";
import { builtInExports } from "../../built-in-exports.ts";
import type { Resolve } from "./resolution.ts";

/** A stand-in that needs no config. */
export interface BuiltIn {
  /** How the report describes it. */
  description: string;
  /** Its source, for an import in `importer`. */
  source(importer: string, resolve: Resolve): Promise<string | undefined>;
}

const marker: BuiltIn = { description: "an empty module", source: async () => "export {};" };

const exportsOf = (module: keyof typeof builtInExports) =>
  `export const { ${builtInExports[module].join(", ")} } = ${runtimeName}.next["${module}"];`;

function checkpointer(...names: string[]): BuiltIn {
  return {
    description: "a checkpointer kept in scratch",
    async source(importer, resolve) {
      for (const holder of ["@langchain/langgraph", "@langchain/langgraph-checkpoint"]) {
        if (!(await resolve(holder, importer))) continue;
        const savers = names.map((name) => `export const ${name} = ${runtimeName}.saver("${name}", MemorySaver);`);
        return `import { MemorySaver } from "${holder}"; ${savers.join(" ")}`;
      }
      return undefined;
    },
  };
}

export const builtIns = new Map<string, BuiltIn>([
  ["server-only", marker],
  ["client-only", marker],
  ["next/headers", { description: "the request's headers and cookies", source: async () => exportsOf("next/headers") }],
  ["next/cache", { description: "no caching", source: async () => exportsOf("next/cache") }],
  [
    "next/server",
    {
      description: "`after` runs its task, and `connection` resolves",
      source: async (importer, resolve) =>
        exportsOf("next/server") + ((await resolve("next/server", importer)) ? `export * from "next/server";` : ""),
    },
  ],
  ["@langchain/langgraph-checkpoint-postgres", checkpointer("PostgresSaver")],
  ["@langchain/langgraph-checkpoint-redis", checkpointer("RedisSaver", "ShallowRedisSaver")],
  ["@langchain/langgraph-checkpoint-redis/shallow", checkpointer("ShallowRedisSaver")],
  ["@langchain/langgraph-checkpoint-sqlite", checkpointer("SqliteSaver")],
]);
