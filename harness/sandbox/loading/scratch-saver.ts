import { appendFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { MemorySaver } from "@langchain/langgraph";

type Change =
  | { kind: "checkpoint"; thread: string; namespace: string; id: string; saved: Storage[string][string][string] }
  | { kind: "writes"; key: string; saved: MemorySaver["writes"][string] | undefined }
  | { kind: "deletion"; thread: string };
type Storage = MemorySaver["storage"];

/**
 * A checkpointer, built on the app's own `MemorySaver`, that keeps its state in a folder. A write that has resolved
 * survives the process being killed, and all savers on one folder see the same threads.
 */
export function scratchSaver<Saver extends MemorySaver>(Base: new () => Saver, folder: string): Saver {
  return keepInFolder(new Base(), folder);
}

/** Makes a new `MemorySaver` durable. The seam is its `storage` and `writes`, whose changes go to an append-only log. */
export function keepInFolder<Saver extends MemorySaver>(saver: Saver, folder: string): Saver {
  const { storage, writes } = saver;
  const log = join(folder, "langgraph-checkpoints.log");
  let bytesRead = 0;

  function apply(change: Change): void {
    if (change.kind === "checkpoint") {
      const namespaces = (storage[change.thread] ??= Object.create(null));
      (namespaces[change.namespace] ??= Object.create(null))[change.id] = change.saved;
    } else if (change.kind === "writes") {
      Object.assign((writes[change.key] ??= Object.create(null)), change.saved);
    } else {
      delete storage[change.thread];
      for (const key of Object.keys(writes)) if (JSON.parse(key)[0] === change.thread) delete writes[key];
    }
  }

  function catchUp(): void {
    if ((statSync(log, { throwIfNoEntry: false })?.size ?? 0) <= bytesRead) return;
    const text = readFileSync(log, "latin1");
    // A record that a kill cut short has no closing bracket.
    for (const [record] of text.slice(bytesRead).matchAll(/\[[^[\]]+\]/g)) {
      apply(deserialize(Buffer.from(record.slice(1, -1), "base64")));
    }
    bytesRead = text.length;
  }

  function append(change: Change): void {
    catchUp();
    apply(change);
    if (bytesRead === 0) mkdirSync(folder, { recursive: true });
    const record = `[${serialize(change).toString("base64")}]\n`;
    appendFileSync(log, record);
    bytesRead += record.length;
  }

  // Every method that reads goes through these two, including any that a later release adds.
  for (const [name, table] of Object.entries({ storage, writes })) {
    Object.defineProperty(saver, name, {
      get() {
        catchUp();
        return table;
      },
    });
  }

  const { put, putWrites, deleteThread } = saver;
  saver.put = async (...args) => {
    const stored = await put.apply(saver, args);
    const { thread_id: thread, checkpoint_ns: namespace, checkpoint_id: id } = stored.configurable!;
    append({ kind: "checkpoint", thread, namespace, id, saved: storage[thread]![namespace]![id]! });
    return stored;
  };
  saver.putWrites = async (...args) => {
    await putWrites.apply(saver, args);
    const { thread_id, checkpoint_ns, checkpoint_id } = args[0].configurable!;
    const key = JSON.stringify([thread_id, checkpoint_ns, checkpoint_id]);
    append({ kind: "writes", key, saved: writes[key] });
  };
  saver.deleteThread = async (thread) => {
    await deleteThread.call(saver, thread);
    append({ kind: "deletion", thread });
  };
  return saver;
}
