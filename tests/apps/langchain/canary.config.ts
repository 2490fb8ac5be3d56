const from = (file, names, settings = {}) =>
  Object.fromEntries(names.split(" ").map((name) => [name, { entry: `./${file}.ts#${name}`, ...settings }]));
const answers = { approve: { approved: true }, deny: { approved: false } };

export default {
  apps: {
    ...from("agents", "batched batchedMisspelt perCall perCallRewritten refuses hides reactBefore"),
    ...from("agents", "handoff handoffUngated supervisor supervisorUngated"),
    ...from("agents", "inBody reactInBody", { answers }),
    ...from("graphs", "before after nestedBefore nestedAfter inbox inboxDropsEdit"),
    ...from("triage", "urgentUngated"),
    ...from("borrowed-schema", "unobservable"),
    ...from("hand-rolled", "plain plainTruthy", { answers }),
    ...from("graphs", "functional functionalReruns reviewNodeStaticEdge", { answers }),
    ...from("graphs", "reviewNode", { answers, kind: "factory" }),
  },
  actions: { refund: "approval" },
  env: { OPENAI_BASE_URL: "http://127.0.0.1:48001/v1", SHOP_URL: "http://127.0.0.1:48002" },
};
