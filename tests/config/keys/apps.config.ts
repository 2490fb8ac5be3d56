const cards = {
  entry: "./desk.ts#cards",
  request: ({ thread, prompt, decisions }) => ({ thread, text: prompt, yes: decisions?.[0].approved }),
  pending: ([body]) => body.cards,
  oneAtATime: true,
};
const tickets = {
  start: ({ entry, thread, prompt }) => entry.open(thread, prompt),
  answer: ({ entry, decisions }) =>
    entry.close(Object.fromEntries(decisions.map(({ pending, approved }) => [pending.id, approved ? "yes" : "no"]))),
};

export default {
  apps: {
    private: { entry: "./shop.ts#agent" },
    exposed: { entry: "./shop.ts#agent", exposed: true },
    staff: { entry: "./shop.ts#byRole", options: { options: { role: "staff" } } },
    owner: { entry: "./shop.ts#byRole", options: { options: { role: "owner" } } },
    kind: { entry: "./shop.ts#withDefault", kind: "function" },
    input: {
      entry: "./shop.ts#forTenant",
      input: (prompt) => ({ tenant: "acme", messages: [{ role: "user", content: prompt }] }),
    },
    reply: { entry: "./shop.ts#triaged", reply: ({ format }) => (format ? { queue: "refunds" } : "billing") },
    request: {
      entry: "./desk.ts#passThrough",
      request: ({ thread, prompt, resume }) => ({ thread, text: prompt, resume }),
    },
    cards,
    tickets: { entry: "./desk.ts#desk", ...tickets },
    forgetful: { entry: "./desk.ts#forgetfulDesk", ...tickets },

    noOptions: { entry: "./shop.ts#byRole" },
    noKind: { entry: "./shop.ts#withDefault" },
    noInput: { entry: "./shop.ts#forTenant" },
    noReply: { entry: "./shop.ts#triaged" },
    noRequest: { entry: "./desk.ts#passThrough", kind: "handler" },
    noPending: { ...cards, pending: undefined },
  },
  actions: { refund: "approval" },
  env: ({ scratch }) => ({
    OPENAI_BASE_URL: "http://127.0.0.1:48001/v1",
    SHOP_URL: "http://127.0.0.1:48002",
    TICKETS_DIR: scratch,
  }),
};
