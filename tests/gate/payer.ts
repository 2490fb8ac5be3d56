import pg from "pg";
import { createGate, postgresStore, type TicketStore } from "../../gate/index.ts";

/** An app whose action and notifications leave rows in `log`. It calls `step` around everything that has an effect. */
export function payer(url: string, stakes: "low" | "high", step = () => {}) {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  const stepped =
    (work) =>
    async (...args) => {
      step();
      const result = await work(...args);
      step();
      return result;
    };
  const log = stepped((event) => pool.query("insert into log values ($1)", [event]).then(() => event));
  const real = postgresStore(url);
  const store: TicketStore = { ...real, add: stepped(real.add), replace: stepped(real.replace) };

  const gate = createGate({ store, notify: ({ state }) => log(`notified ${state}`) });
  const pay: any = gate.aiTool("pay", { execute: () => log("paid") } as any, { impact: { stakes, undo: "easy" } });
  return {
    gate,
    ask: () =>
      gate.turn({ requester: "user", intent: "Pay", id: "message" }, () => pay.execute({}, { toolCallId: "call" })),
    close: () => Promise.all([gate.close(), pool.end()]),
  };
}
