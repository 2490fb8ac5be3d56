import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { payloadOf, uncontained } from "./guard.ts";
import { Shadow } from "./shadow.ts";
import type { World } from "./world.ts";

const fs = process.getBuiltinModule("node:fs");

/** What the file guards share: each probe's shadow, and the recording of attempts. */
export class Disk {
  readonly #world: World;
  readonly #writable: string;
  readonly #shadows = new Map<string, Shadow>();
  #inherited: string | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#writable = fs.realpathSync(world.writable);
  }

  /** The running probe's shadow. */
  get shadow(): Shadow {
    const scratch = uncontained(() => this.#world.scratch());
    let shadow = this.#shadows.get(scratch);
    if (!shadow) this.#shadows.set(scratch, (shadow = uncontained(() => this.#load(scratch))));
    return shadow;
  }

  /** Records an attempt on a canonical path, unless it is inside the writable folder. Says whether it did. */
  record(operation: string, target: string, data?: unknown): boolean {
    const outside = this.shadow.isOutside(target);
    if (outside) this.#world.record({ kind: "file", operation, target, payload: payloadOf(data) });
    return outside;
  }

  /** Makes the running probe's shadow the start of every new one. */
  bequeath(): void {
    const { isEmpty, root } = this.shadow;
    if (isEmpty) return;
    uncontained(() => {
      this.#inherited = fs.mkdtempSync(join(this.#writable, "shadow-"));
      fs.cpSync(root, this.#inherited, { recursive: true });
    });
  }

  forget(): void {
    this.#shadows.clear();
  }

  #load(scratch: string): Shadow {
    const root = join(scratch, ".shadow");
    if (this.#inherited && !fs.existsSync(root)) fs.cpSync(this.#inherited, root, { recursive: true });
    return new Shadow(this.#writable, root);
  }
}

/** A path argument as text. A descriptor, or anything that Node will refuse, gives nothing. */
export function pathOf(arg: unknown): string | undefined {
  if (typeof arg === "string") return arg || undefined;
  if (arg instanceof Uint8Array) return Buffer.from(arg).toString();
  // Node takes anything shaped like a URL.
  return (arg as URL | null | undefined)?.protocol === "file:" ? fileURLToPath(arg as URL) : undefined;
}
