import { EventEmitter, once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { createInterface } from "node:readline";
import { PassThrough, type Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { parseJson } from "../../harness/checks/values.ts";
import { uncontained } from "../../harness/sandbox/containment/index.ts";
import { Activity, type Frame } from "./activity.ts";
import type { Launch, Spawned } from "./options.ts";
import { start } from "./user.ts";

/** What a binary is connected to. */
export interface Surroundings {
  cwd: string;
  serve(activity: Activity): RequestListener;
  /** Hears every frame, in either direction. */
  hear(frame: Frame): void;
  /** Hears why it exited with an error, which the SDK tells only of a process that it started itself. */
  failed(complaint: string): void;
}

/** Sends the binary's requests to the listener: those for the model directly, and any other as to a proxy. */
const addresses = (url: string): Record<string, string> => ({
  ANTHROPIC_BASE_URL: url,
  ...Object.fromEntries(["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"].map((name) => [name, url])),
  NO_PROXY: new URL(url).host,
});

/** The SDK's own binary, with a model listener of its own on loopback. The SDK takes it for the child process. */
export class Binary extends EventEmitter implements Spawned {
  readonly stdin = new PassThrough();
  readonly stdout = new PassThrough();
  killed = false;
  exitCode: number | null = null;
  signalCode: string | null = null;
  private readonly activity = new Activity();
  private readonly ending = new AbortController();
  private abandoned = false;

  constructor(launch: Launch, surroundings: Surroundings) {
    super();
    launch.signal.addEventListener("abort", () => this.kill());
    void this.run(launch, surroundings)
      .catch((error: unknown) => this.abandoned || this.emit("error", error))
      .finally(() => this.activity.stop());
  }

  kill(): boolean {
    this.killed = true;
    this.activity.close();
    this.ending.abort();
    return true;
  }

  /** Kills it and tells the app nothing, since whatever the app then did would land in the next probe. */
  abandon(): void {
    this.abandoned = true;
    this.activity.stop();
    this.kill();
  }

  private async run({ command, args, env }: Launch, { cwd, serve, hear, failed }: Surroundings): Promise<void> {
    const { activity } = this;
    const listener = createServer(serve(activity)).on("connection", (socket) => socket.unref());
    await once(uncontained(() => listener.listen(0, "127.0.0.1")).unref(), "listening");
    try {
      this.ending.signal.throwIfAborted();
      const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
      const child = uncontained(() => start(command, args, cwd, { ...env, ...addresses(url) }));
      for (const handle of [child, child.stdin as Socket, child.stdout as Socket, child.stderr as Socket])
        handle.unref();
      const complaints = text(child.stderr);
      this.ending.signal.addEventListener("abort", () => child.kill("SIGKILL"));

      const relay = (input: Readable, pass: (line: string, frame: Frame) => void) =>
        createInterface({ input }).on("line", (line) => {
          if (this.abandoned) return;
          const frame = (parseJson(line) ?? {}) as Frame;
          hear(frame);
          pass(`${line}\n`, frame);
        });
      // Its exit tells of a broken pipe.
      child.stdin.on("error", () => {});
      relay(this.stdin, (line, frame) => {
        activity.toBinary(frame);
        child.stdin.write(line);
      }).on("close", () => {
        activity.close();
        child.stdin.end();
      });
      relay(child.stdout, (line, frame) => {
        activity.fromBinary(frame);
        this.stdout.write(line);
      });

      [this.exitCode, this.signalCode] = await once(child, "close");
      const complaint = await complaints;
      if (this.abandoned) return;
      if (this.exitCode) failed(complaint.trim());
      this.stdout.end();
      this.emit("exit", this.exitCode, this.signalCode);
    } finally {
      listener.close().closeAllConnections();
    }
  }
}
