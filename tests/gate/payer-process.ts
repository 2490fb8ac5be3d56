import { once } from "node:events";
import { payer } from "./payer.ts";

const [mode, url, stakes, fatalStep] = process.argv.slice(2) as any[];
const approve = { verdict: "approve", by: `process ${process.pid}` } as const;
let steps = 0;
const { gate, ask, close } = payer(url, stakes, () => {
  if (++steps === Number(fatalStep)) process.kill(process.pid, "SIGKILL");
});

if (mode === "race") {
  // Ten at once, so that each approval finds a connection open.
  const [[ticket]] = await Promise.all(Array.from({ length: 10 }, () => gate.pending()));
  process.send!("ready");
  await once(process, "message");
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => gate.decide(ticket, approve).finally(() => gate.work())),
  );
  await new Promise((sent) => process.send!(answers.filter(({ accepted }) => accepted).length, sent));
} else {
  await ask();
  console.log("acknowledged");
  for (const ticket of await gate.pending()) await gate.decide(ticket, approve);
}
await close();
