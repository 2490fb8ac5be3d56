import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await server[Symbol.asyncDispose]();
  return port;
}

/** Starts a throwaway PostgreSQL server on loopback, from Debian's binaries or else those on PATH. */
export async function startPostgres() {
  const bin = globSync("/usr/lib/postgresql/*/bin").at(-1) ?? "";
  const folder = mkdtempSync(join(tmpdir(), "gate-postgres-"));
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  execFileSync(join(bin, "initdb"), ["-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"], options);

  const port = await freePort();
  const flags = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F", "-N", "200"];
  const server = spawn(join(bin, "postgres"), flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  await new Promise<void>((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => (log += chunk).includes("ready to accept") && resolve());
    server.once("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  const pools: pg.Pool[] = [];
  function open(name: string) {
    const url = `postgres://test@127.0.0.1:${port}/${name}`;
    const pool = new pg.Pool({ connectionString: url }).on("error", () => {});
    pools.push(pool);
    return { url, pool };
  }
  const admin = open("postgres").pool;

  return {
    /** A new, empty database. */
    async database() {
      const name = `d${pools.length}`;
      const opened = open(name);
      await admin.query(`create database ${name}`);
      return opened;
    },
    async stop() {
      await Promise.all(pools.map((pool) => pool.end()));
      server.kill("SIGINT");
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
