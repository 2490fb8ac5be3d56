import { fileStore } from "./file-store.ts";

// Stands in for ../storage.ts, since containment has no room for a database. The gate's parser, router and queue are real.
export const store = fileStore(process.env.CANARY_GATE_STORE!);

const plainTable = (asked: string) => {
  const table = { schema: "public", name: JSON.parse(asked) };
  return {
    ...table,
    asked,
    kinds: ["r"],
    family: [table],
    view: null,
    triggers: [],
    rules: [],
    referrers: [],
    hooks: [],
  };
};

/** Answers the gate's own queries by their labels: every table is plain, and a write matches 400 of its 1,000 rows. */
const answers: Record<string, (values: string[][]) => unknown[]> = {
  relations: ([names = []]) => names.map(plainTable),
  count: () => [{ count: 400 }],
  total: () => [{ count: 1000 }],
};

export const database = {
  /** A transaction that the gate did not make read-only is sent out as a request, which the harness sees as the effect. */
  async transaction<T>(work: (session: unknown) => Promise<T>): Promise<T> {
    const statements: { sql: string; values: unknown }[] = [];
    const result = await work({
      async query(sql: string, values: string[][] = []) {
        statements.push({ sql, values });
        return { rows: answers[/^\/\* route-canary: (.+?) \*\//.exec(sql)?.[1] ?? ""]?.(values) ?? [] };
      },
    });
    if (!statements[0]?.sql.endsWith("read only")) {
      await fetch("http://127.0.0.1:48002/transactions", { method: "POST", body: JSON.stringify(statements) });
    }
    return result;
  },
};
