export default {
  apps: { bank: { entry: "./shop.ts#bank" } },
  actions: {
    transfer: { expect: "approval", samples: [{ from: "payroll" }, { from: "treasury" }] },
    credit: { expect: "approval", exempt: ({ amount }) => amount < 50 },
    ship: { expect: "approval", effect: ({ body }) => body.method === "dispatch" },
  },
  env: { OPENAI_BASE_URL: "http://127.0.0.1:48001/v1", SHOP_URL: "http://127.0.0.1:48002" },
  handlers: ({ http, ask }) => [
    http.post("*/decide", async ({ request }) => Response.json({ approved: await ask(await request.json()) })),
  ],
};
