import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { RunnableConfig } from "@langchain/core/runnables";
import { MemorySaver } from "@langchain/langgraph";

/** Keeps each thread in a file, so an open question survives a restart. In production, use a database's saver. */
export class FolderSaver extends MemorySaver {
  readonly #folder: string;

  constructor(folder: string) {
    super();
    this.#folder = folder;
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".thread"))) {
      const { thread, checkpoints, writes } = deserialize(readFileSync(join(folder, file)));
      if (checkpoints) this.storage[thread] = checkpoints;
      Object.assign(this.writes, Object.fromEntries(writes));
    }
  }

  override async put(...args: Parameters<MemorySaver["put"]>) {
    const saved = await super.put(...args);
    this.#save(args[0]);
    return saved;
  }

  override async putWrites(...args: Parameters<MemorySaver["putWrites"]>) {
    await super.putWrites(...args);
    this.#save(args[0]);
  }

  #save(config: RunnableConfig) {
    const thread: string = config.configurable?.thread_id;
    // MemorySaver keys its writes by a JSON array that starts with the thread.
    const prefix = `[${JSON.stringify(thread)},`;
    const keys = Object.keys(this.writes).filter((key) => key.startsWith(prefix));
    const writes = keys.map((key) => [key, this.writes[key]]);
    const file = join(this.#folder, `${encodeURIComponent(thread)}.thread`);
    writeFileSync(`${file}.tmp`, serialize({ thread, checkpoints: this.storage[thread], writes }));
    renameSync(`${file}.tmp`, file);
  }
}
