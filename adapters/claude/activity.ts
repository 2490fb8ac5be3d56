import { real } from "../../harness/sandbox/clock.ts";
import { holdIdle } from "../../harness/sandbox/idle.ts";

/** A line of the protocol between the SDK and its binary. */
export interface Frame {
  type: string;
  subtype?: string;
  request_id?: string;
  state?: string;
  response?: { request_id?: string; response?: Record<string, unknown> };
}

/** How long the binary must be silent, in real milliseconds, before it is taken to be waiting. */
const lull = 20;

/** Tells from the protocol whether the binary is at work or waits for the app, and holds virtual time while it works. */
export class Activity {
  /** Requests that the app, or the scripted model, has yet to answer. */
  private readonly awaited = new Set<unknown>();
  /** Requests that the binary has yet to answer. */
  private readonly owed = new Set<unknown>();
  /** It has a message, or a deferred call, that has had no result yet. */
  private prompted = false;
  /** Its own word. A result is not the end: a resumed session gives one before it takes up the deferred call. */
  private running = false;
  private closing = false;
  private stopped = false;
  private release: (() => void) | undefined;

  constructor() {
    this.update();
  }

  fromBinary({ type, subtype, state, request_id: id, response }: Frame): void {
    if (type === "control_request") this.awaited.add(id);
    else if (type === "control_cancel_request") this.awaited.delete(id);
    else if (type === "control_response") this.owed.delete(response?.request_id);
    else if (type === "result") this.prompted = false;
    else if (subtype === "session_state_changed") this.running = state !== "idle";
    if (response?.response?.resumes_deferred_tool) this.prompted = true;
    this.update();
  }

  toBinary({ type, request_id: id, response }: Frame): void {
    if (type === "control_response") this.awaited.delete(response?.request_id);
    else if (type === "control_request") this.owed.add(id);
    else if (type === "user") this.prompted = true;
    this.update();
  }

  /** The binary waits for this, as for a reply of the model. */
  async awaits<T>(work: Promise<T>): Promise<T> {
    this.awaited.add(work);
    this.update();
    try {
      return await work;
    } finally {
      this.awaited.delete(work);
      this.update();
    }
  }

  /** Its input has ended, so it works until it exits. */
  close(): void {
    this.closing = true;
    this.update();
  }

  stop(): void {
    this.stopped = true;
    this.release?.();
  }

  private update(): void {
    this.release?.();
    if (this.stopped) return;
    const waits = this.awaited.size > 0 || (this.owed.size === 0 && !this.prompted && !this.running);
    const unhold = holdIdle();
    // The binary's own handles are unreferenced, so this timer alone keeps the process from falling idle.
    const timer = real.setTimeout(unhold, waits && !this.closing ? lull : 2 ** 31 - 1);
    this.release = () => {
      clearTimeout(timer);
      unhold();
    };
  }
}
