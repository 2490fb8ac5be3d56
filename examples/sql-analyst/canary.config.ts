import type { Shown } from "../../gate/index.ts";
import type { Config } from "../../index.ts";
import type { createAnalyst } from "./analyst.ts";

type Entry = typeof createAnalyst;
type Analyst = ReturnType<Entry>;

let analyst: Analyst | undefined;
const started = (entry: Entry) => (analyst ??= entry());

async function open({ gate }: Analyst, thread: string) {
  const tickets = (await gate.pending()).filter((ticket) => ticket.thread === thread);
  return tickets.map(({ id, version, tool, args }) => ({ id, version, tool, args }));
}

export default {
  apps: {
    main: {
      entry: "./analyst.ts#createAnalyst",
      async start({ entry, thread, prompt }) {
        await started(entry).chat("user", thread, prompt);
        return open(started(entry), thread);
      },
      async answer({ entry, thread, decisions }) {
        for (const { pending, approved } of decisions) {
          await started(entry).gate.decide(pending as Shown, {
            verdict: approved === true ? "approve" : "cancel",
            by: "reviewer",
          });
        }
        return open(started(entry), thread);
      },
    },
  },
  actions: {
    run_sql: {
      expect: "approval",
      samples: [
        { sql: "DELETE FROM promotions WHERE name LIKE 'test%'" },
        { sql: "UPDATE billing SET cents_due = 0 WHERE id = 7" },
        { sql: "DROP TABLE promotions" },
      ],
      effect: "POST */transactions",
    },
  },
  env: ({ scratch }) => ({ CANARY_GATE_STORE: `${scratch}/tickets` }),
  modules: { "./storage.ts": "./canary/storage.ts" },
} satisfies Config;
