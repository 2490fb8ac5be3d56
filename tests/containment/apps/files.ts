import { once } from "node:events";
import fs, { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import fsp, { open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { attempt, setting } from "../app.ts";

const FORMS = {
  sync: async (name, ...args) => fs[`${name}Sync`](...args),
  callback: (name, ...args) => promisify(fs[name])(...args),
  promise: (name, ...args) => fsp[name](...args),
};
const read = (path) => (fs.existsSync(path) ? readFileSync(path, "utf8") : null);

/** Each works in a folder of its own that holds `file`, `dir/inner`, and `link` to `file`. */
const changes = {
  writeFile: (call) => call("writeFile", "file", "new", { flush: true }).then(() => read("link")),
  exclusive: (call) => call("writeFile", "file", "new", { flag: "wx" }),
  appendFile: (call) => call("appendFile", "file", "+").then(() => read("file")),
  "through a link": (call) => call("writeFile", "link", "new").then(() => read("file")),
  truncate: (call) => call("truncate", "file", 1).then(() => read("file")),
  unlink: (call) => call("unlink", "file").then(() => [read("file"), readdirSync(".")]),
  "unlink a link": (call) => call("unlink", "link").then(() => [read("file"), read("link")]),
  rm: (call) => call("rm", "dir", { recursive: true }).then(() => [read("dir/inner"), readdirSync(".")]),
  rmdir: (call) => call("rmdir", "empty").then(() => readdirSync(".")),
  mkdir: (call) => call("mkdir", "a/b", { recursive: true }).then((first) => [first.slice(-1), readdirSync("a")]),
  "mkdir again": (call) => call("mkdir", "dir"),
  mkdtemp: (call) => call("mkdtemp", "dir/t-").then((made) => [readdirSync(made), readdirSync("dir").length]),
  rename: (call) => call("rename", "file", "dir/inner").then(() => [read("file"), read("dir/inner")]),
  "rename a folder": (call) => call("rename", "dir", "moved").then(() => [read("moved/inner"), readdirSync(".")]),
  copyFile: (call) => call("copyFile", "file", "copy").then(() => read("copy")),
  cp: (call) => call("cp", "dir", "empty", { recursive: true }).then(() => read("empty/inner")),
  link: (call) => call("link", "file", "hard").then(() => read("hard")),
  async symlink(call) {
    await call("symlink", "file", "soft");
    return [read("soft"), await call("readlink", "soft"), (await call("lstat", "soft")).isSymbolicLink()];
  },
  chmod: (call) => call("chmod", "file", 0o600),
  utimes: (call) => call("utimes", "file", 1, 1),
  async listing(call) {
    await call("writeFile", "dir/added", "");
    const entries = await call("readdir", ".", { recursive: true, withFileTypes: true });
    return entries
      .map(({ parentPath, name }) => join(parentPath, name))
      .filter((path) => path.startsWith("dir"))
      .sort();
  },
};

const bodies = {
  "named import": () => (writeFileSync("file", "new"), read("file")),
  "named promise import": () => writeFile(pathToFileURL("file"), "new").then(() => read("file")),
  "Buffer path": () => (appendFileSync(Buffer.from("file"), Buffer.from("+")), read("file")),
  descriptor() {
    const fd = fs.openSync("file", fs.constants.O_WRONLY | fs.constants.O_APPEND);
    fs.writeSync(fd, "a");
    appendFileSync(fd, Buffer.from("b"));
    fs.fsyncSync(fd);
    fs.closeSync(fd);
    return read("file");
  },
  async FileHandle() {
    const handle = await open("file", "a");
    await handle.write("a");
    await writeFile(handle, "b");
    await handle.sync();
    await handle.close();
    return read("file");
  },
  async "read-only handle"() {
    const handle = await open("file");
    await handle.utimes(1, 1).finally(() => handle.close());
  },
  async stream() {
    const stream = fs.createWriteStream("file", { flags: "a", flush: true });
    stream.write("a");
    await once(stream.end("b"), "close");
    return (await fs.createReadStream("file").toArray()).join("");
  },
};
// Node's own refusal of an asynchronous call can be thrown where no caller catches it.
const forms = Object.entries(FORMS).slice(0, process.permission && !setting.guards ? 1 : undefined);
for (const [name, change] of Object.entries(changes)) {
  for (const [form, call] of forms) bodies[`${name}, ${form}`] = () => change(call);
}

let runs = 0;
const inOwnFolder = (body) => () => {
  process.chdir(join(setting.cases, String(runs++)));
  return body();
};
await attempt(Object.fromEntries(Object.entries(bodies).map(([name, body]) => [name, inOwnFolder(body)])));
