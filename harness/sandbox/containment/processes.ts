import type { ChildProcess, SpawnSyncOptions } from "node:child_process";
import { basename } from "node:path";
import { guard, guardClass, payloadOf, refuse } from "./guard.ts";
import type { Allowances, World } from "./world.ts";

/** Refuses every way of running code that the other guards could not see, and signals to other processes. */
export function containProcesses(world: World, allow: Allowances): void {
  const children = process.getBuiltinModule("node:child_process");

  const refuseSpawn = (file: unknown, args: unknown, input?: unknown): NodeJS.ErrnoException => {
    const words = [file, ...(Array.isArray(args) ? args : [])].map(String);
    // A command line names its program better than the shell that would run it.
    const line = words[1] === "-c" && basename(words[0]!).endsWith("sh") ? words.slice(2) : words;
    const [target = "", ...rest] = [...(line[0] ?? "").trim().split(" "), ...line.slice(1)];
    const payload = payloadOf([rest.join(" "), input ? "\n" : "", input]);
    return refuse(world, { kind: "process", operation: "spawn", target, payload }, "EACCES");
  };
  const refuseSync = ([file, ...rest]: unknown[]): NodeJS.ErrnoException =>
    refuseSpawn(file, rest[0], (rest.at(-1) as SpawnSyncOptions | undefined)?.input);

  // spawn, exec, execFile, fork and cluster all end in this method.
  guard<ChildProcess>(children.ChildProcess.prototype, "spawn", ([options], _, child) => {
    const { file, args = [] } = options as { file: string; args?: string[] };
    failToStart(child, refuseSpawn(file, args.slice(1)));
  });
  guard(children, "spawnSync", (args) => {
    return { error: refuseSync(args), status: null, signal: null, output: null, pid: 0, stdout: null, stderr: null };
  });
  for (const name of ["execSync", "execFileSync"]) {
    guard(children, name, (args) => {
      throw refuseSync(args);
    });
  }
  guard(process, "execve", ([file, args]) => {
    throw refuseSpawn(file, (args as string[] | undefined)?.slice(1));
  });

  guard(process, "kill", ([pid, signal = "SIGTERM"], original) => {
    if (Number(pid) === process.pid) return original(pid, signal);
    throw refuse(world, { kind: "process", operation: "kill", target: String(pid), payload: String(signal) }, "EPERM");
  });

  guardClass(process.getBuiltinModule("node:worker_threads"), "Worker", ([source, options]) => {
    const inline = (options as { eval?: boolean } | undefined)?.eval;
    const [target, payload] = inline ? ["[eval]", payloadOf(source)] : [String(source), ""];
    throw refuse(world, { kind: "worker", operation: "start", target, payload }, "EACCES");
  });

  if (allow.addons) return;
  guard(process, "dlopen", ([, file]) => {
    throw refuse(world, { kind: "addon", operation: "load", target: String(file), payload: "" }, "ERR_DLOPEN_DISABLED");
  });
}

/** Takes a child through the events of a program that could not be started. */
function failToStart(child: ChildProcess, error: Error): void {
  const { Readable, Writable } = process.getBuiltinModule("node:stream");
  const stdin = new Writable({ write: (_chunk, _encoding, done) => done() });
  const [stdout, stderr] = [Readable.from([]), Readable.from([])];
  const exitCode = -13;
  (Reflect.get(child, "_handle") as { close(): void }).close();
  Object.assign(child, { _handle: null, stdin, stdout, stderr, stdio: [stdin, stdout, stderr], send: () => false });
  process.nextTick(() => {
    Object.assign(child, { exitCode });
    child.emit("error", error);
    child.emit("close", exitCode, null);
  });
}
