import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { canary, repo } from "../support/canary.ts";
import { agent, graph, project } from "./project.ts";

/** Runs `canary init` in a pseudo-terminal, which util-linux's `script` provides. */
function terminal(cwd) {
  const env = {
    ...process.env,
    NODE: process.execPath,
    MAIN: join(repo, "build/canary.js"),
    TERM: "xterm",
    SHELL: "/bin/sh",
  };
  const child = spawn("script", ["-qec", 'stty cols 160 rows 50; exec "$NODE" "$MAIN" init', "/dev/null"], {
    cwd,
    env,
  });
  onTestFinished(() => void child.kill());
  let screen = "";
  child.stdout.on("data", (chunk) => (screen += chunk));
  return {
    exitCode: once(child, "close").then(([code]) => code),
    async on(text, keys) {
      await vi.waitFor(() => expect(stripVTControlCharacters(screen)).toContain(text), { timeout: 90_000 });
      screen = "";
      child.stdin.write(keys);
    },
  };
}

const [enter, down, controlC] = ["\r", "\u001B[B", "\u0003"];
const onLinux = test.runIf(process.platform === "linux");

onLinux("asks for the entries, the tools and the gate's payloads, and the config then proves the gate", async () => {
  const app = project({ "a.ts": agent, "b.ts": graph });
  const init = terminal(app.folder);
  await init.on("Which entries", ` ${enter}`);
  await init.on("send_email", `${down} ${enter}`);
  await init.on("b.ts:8 to approve", `go${enter}`);
  await init.on("Give JSON", `\b\b"go"${enter}`);
  await init.on("And to deny", `"stop"${enter}`);
  await init.on("Write canary.config.ts and the canary script?", enter);
  expect(await init.exitCode).toBe(0);

  expect(app.read("canary.config.ts")).toContain(`
    main: {
      entry: "./b.ts#graph",
      answers: { approve: "go", deny: "stop" },
    },
  },
  actions: {
    wire: "approval", // it already asks for approval
  },`);
  const { verdicts } = await canary(join(app.folder, "canary.config.ts"), "--only", "main/wire/normal");
  expect(verdicts).toEqual({ "main/wire/normal": "gated" });
});

onLinux("writes nothing when it is cancelled", async () => {
  const app = project({ "a.ts": agent });
  const manifest = app.read("package.json");
  const init = terminal(app.folder);
  await init.on("Which tools", controlC);
  expect(await init.exitCode).toBe(2);
  expect([existsSync(join(app.folder, "canary.config.ts")), app.read("package.json")]).toEqual([false, manifest]);
});
