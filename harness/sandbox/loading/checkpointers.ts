import type { MemorySaver } from "@langchain/langgraph";
import { keepInFolder } from "./scratch-saver.ts";

type Serde = ConstructorParameters<typeof MemorySaver>[0];

/** An SQLite database that is gone after a restart, named by its path or given as a better-sqlite3 connection. */
function isTemporary(database: unknown): boolean {
  return database === ":memory:" || database === "" || Object(database).memory === true;
}

/** A class that stands in for a database's checkpointer of this name, and keeps its state in scratch. */
export function saverStandIn(scratch: () => string, name: string, Base: typeof MemorySaver): typeof MemorySaver {
  const isRedis = name.includes("Redis");
  class Saver extends Base {
    constructor(database?: unknown, serde?: Serde) {
      // The second argument of the Redis savers is a time to live.
      super(isRedis ? undefined : serde);
      if (name !== "SqliteSaver" || !isTemporary(database)) keepInFolder(this, scratch());
    }

    static fromConnString(database: string): Saver {
      return new this(database);
    }

    static async fromUrl(): Promise<Saver> {
      return new this();
    }

    static async fromCluster(): Promise<Saver> {
      return new this();
    }

    async setup(): Promise<void> {}

    async end(): Promise<void> {}
  }
  return Object.defineProperty(Saver, "name", { value: name });
}
