// `pnpm canary` in a checkout. It is JavaScript so that the compile cache is on before any types are stripped.
process.getBuiltinModule("node:module").enableCompileCache();
const { currentCommand } = await import("./current.ts");
// A checkout that cannot be written to runs its source, which is only slower.
await import(await currentCommand().catch(() => "../cli/main.ts"));
