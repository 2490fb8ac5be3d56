import type { External, Import } from "../../bundle.ts";

/** What the linker saw. It is filled in even when the build fails. */
export interface Graph {
  imports: Import[];
  externals: Record<string, Import>;
}

/** The graph's externals, each marked with whether only `import()` leads to it from the roots. */
export function markLazy({ imports, externals }: Graph, roots: string[]): Record<string, External> {
  const eager = new Set(roots);
  const byImporter = Map.groupBy(imports, ({ importer }) => importer);
  for (const file of eager) {
    for (const { target, dynamic } of byImporter.get(file) ?? []) if (!dynamic) eager.add(target);
  }
  return Object.fromEntries(
    Object.entries(externals).map(([id, external]) => [
      id,
      { ...external, lazy: !external.dynamic && !eager.has(external.importer) },
    ]),
  );
}

/** The files that lie on a cycle of static imports, or between two such cycles. */
export function cyclicFiles({ imports }: Graph): Set<string> {
  let edges = imports.filter(({ dynamic }) => !dynamic);
  for (;;) {
    const importers = new Set(edges.map(({ importer }) => importer));
    const targets = new Set(edges.map(({ target }) => target));
    const inner = edges.filter(({ importer, target }) => targets.has(importer) && importers.has(target));
    if (inner.length === edges.length) return importers;
    edges = inner;
  }
}
