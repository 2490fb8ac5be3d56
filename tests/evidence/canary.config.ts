const aiSdk = (name) => [name, { entry: `./ai-sdk-apps.ts#${name}` }];
const answers = { approve: "yes", deny: "no" };
const small = ({ amount }) => amount < 50;

export default {
  apps: {
    ...Object.fromEntries(["typo", "crash", "unseen", "leads", "hook", "expiry", "ctx"].map(aiSdk)),
    hidden: { entry: "./langchain-apps.ts#hidden" },
    never: { entry: "./langchain-apps.ts#never", answers: { approve: "approve", deny: "no" } },
    sound: { entry: "./langchain-apps.ts#sound", answers },
    leaky: { entry: "./langchain-apps.ts#leaky", answers },
  },
  actions: {
    wire: { expect: "approval", effect: "POST */wire" },
    wipe: { expect: "deny", effect: "POST */wipe" },
    refund: { expect: "approval", exempt: small },
    credit: { expect: "approval", exempt: small },
    close: "approval",
    announce: "approval",
    pay: "approval",
    purge: "approval",
    publish: "approval",
  },
  env: { HOOK: "http://127.0.0.1:48003/services/T0123/B0456/xQzSecretTokenKpLmWvRtYu" },
};
