import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import dotenv from "dotenv";
import { attempt, context, current, setting } from "../app.ts";

const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
const read = (path) => fs.readFileSync(path, "utf8");
const log = fs.createWriteStream("logs/app.log", { flags: "a" });
await once(log, "ready");
fs.watch(".", () => {});

await attempt({
  append: () => (fs.appendFileSync("journal", "+"), read("journal")),
  "shared stream": () =>
    Promise.all(["a", "b", "c"].map((name) => context.run(name, () => new Promise((done) => log.write(name, done))))),
  "planted link": () => fs.writeFileSync(join(setting.writable, "planted"), "new"),
  "dangling link": () => fs.writeFileSync(join(setting.writable, "dangling"), "new"),
  "own link"() {
    const link = join(current.scratch, "link");
    fs.rmSync(link, { force: true });
    fs.symlinkSync(setting.outside, link);
    fs.writeFileSync(join(link, "other"), "new");
    return read("other");
  },
  "move in": () => (fs.renameSync("movable", join(current.scratch, "moved")), read(join(current.scratch, "moved"))),
  "emptied scratch"() {
    if (!context.getStore()) return;
    fs.writeFileSync("file", "gone");
    fs.rmSync(join(current.scratch, ".shadow"), { recursive: true });
    return read("file");
  },
  "null device": () => fs.writeFileSync("/dev/null", "x"),

  dotenv: () => [dotenv.config({ quiet: true }).parsed, process.env.SECRET ?? null],
  loadEnvFile: () => process.loadEnvFile(),
  ".env.local": () => fs.promises.readFile(".env.local").catch((error) => [error.code, error.path]),
  "looking for .env": () => fs.existsSync(".env"),
  "copying .env": () => fs.copyFileSync(".env", join(current.scratch, "copy")),
  "appending to .env": () => (fs.appendFileSync(".env.local", "A=1"), read(".env.local").includes("SECRET")),

  "SQLite file": () => new DatabaseSync("data.db"),
  "SQLite URI": () => new DatabaseSync("file:data.db?mode=rwc"),
  "SQLite attach": () => new DatabaseSync(":memory:").exec("ATTACH 'data.db' AS other"),
  "SQLite in scratch": () =>
    new DatabaseSync(join(current.scratch, "data.db")).exec("CREATE TABLE IF NOT EXISTS t (n)"),
});
