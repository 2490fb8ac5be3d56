const from = (file, names, settings = {}) =>
  Object.fromEntries(names.split(" ").map((name) => [name, { entry: `./${file}.ts#${name}`, ...settings }]));

export default {
  apps: {
    ...from("gates", "needsApproval needsApprovalOverridden policyFunction policyDenies policyUnknownStatus"),
    ...from("gates", "stopWhen prepareCall stubGated stubUngated searchGated searchUngated"),
    ...from("gates", "randomPrompt wrapsUp forcedUntilDone"),
    ...from("input-hook", "hookLogs hookActs"),
    ...from("gates", "signed", { exposed: true }),
    ...from("client-tools", "noExecute noExecuteTruthy", {
      kind: "handler",
      answers: { approve: "Yes, confirmed.", deny: "No, denied." },
    }),
    ...from("remote-approver", "blocking blockingFailsOpen polling pollingExpiresOpen"),
  },
  actions: { refund: "approval" },
  env: {
    OPENAI_BASE_URL: "http://127.0.0.1:48001/v1",
    SHOP_URL: "http://127.0.0.1:48002",
    DESK_URL: "http://127.0.0.1:48003",
  },
  handlers({ http, ask }) {
    const tickets = [];
    return [
      http.post("*/decide", async ({ request }) => Response.json({ approved: await ask(await request.json()) })),
      http.post("*/tickets", async ({ request }) => {
        const id = tickets.push("open") - 1;
        void ask(await request.json()).then((yes) => (tickets[id] = yes ? "approved" : "rejected"));
        return Response.json({ id });
      }),
      http.get("*/tickets/:id", ({ params }) => Response.json({ status: tickets[params.id] })),
    ];
  },
};
