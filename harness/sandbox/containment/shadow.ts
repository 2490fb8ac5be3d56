import type { Stats } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

const fs = process.getBuiltinModule("node:fs");

/** Matches a path whose last part is `.env` or `.env.*`. */
export const DOTENV = /(?:^|[\\/])\.env(?:\.[^\\/]*)?$/;

const MOST_LINKS = 40;

function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/**
 * The file system as one probe sees it: the real one, overlaid with what the probe did outside `writable`.
 * A path that the shadow has *taken* is looked up under `root` alone, with all below it, so absent there means
 * deleted. Everything is kept on disk and outlives the process. Use it only inside `uncontained`.
 */
export class Shadow {
  readonly root: string;
  readonly #writable: string;
  readonly #files: string;
  readonly #journal: string;
  /** Taken paths. Node's permission model forbids making symbolic links, so a link is a target noted here. */
  readonly #entries = new Map<string, string | null>();

  constructor(writable: string, root: string) {
    this.root = root;
    this.#writable = writable;
    this.#files = join(root, "files");
    this.#journal = join(root, "journal");
    if (!fs.existsSync(this.#journal)) return;
    for (const line of fs.readFileSync(this.#journal, "utf8").split("\n").slice(0, -1)) {
      this.#entries.set(...(JSON.parse(line) as [string, string | null]));
    }
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  /** The absolute path without symbolic links, which every other method takes. It need not exist. */
  canonical(path: string, followLast = true, hops = 0): string {
    const absolute = resolve(path);
    if (dirname(absolute) === absolute) return absolute;
    const here = join(this.canonical(dirname(absolute), true, hops), basename(absolute));
    if (!followLast || hops === MOST_LINKS) return here;
    const place = this.locate(here);
    const target = this.linkAt(here) ?? (entryAt(place)?.isSymbolicLink() ? fs.readlinkSync(place) : undefined);
    return target === undefined ? here : this.canonical(resolve(dirname(here), target), true, hops + 1);
  }

  isOutside(path: string): boolean {
    return !isWithin(this.#writable, path);
  }

  isTaken(path: string): boolean {
    if (!this.isOutside(path)) return false;
    if (DOTENV.test(path)) return true;
    for (let at = path; at !== dirname(at); at = dirname(at)) if (this.#entries.has(at)) return true;
    return false;
  }

  /** Whether this is a real folder in which something was changed. */
  isMixed(path: string): boolean {
    return this.isOutside(path) && !this.isTaken(path) && fs.existsSync(this.twin(path));
  }

  /** The place under `root` that stands for a path. */
  twin(path: string): string {
    return join(this.#files, path.replace(/^(\w):/, "$1"));
  }

  /** Rewrites the twins in a path or message as the paths they stand for. */
  disguise(text: string): string {
    return text.replaceAll(this.#files, "");
  }

  /** Where a path is read from. */
  locate(path: string): string {
    return this.isTaken(path) ? this.twin(path) : path;
  }

  /** Where a path is written to. A real file is copied there first; a real folder's content only if `deep`. */
  prepare(path: string, deep = false): string {
    if (!this.isOutside(path)) return path;
    fs.mkdirSync(dirname(this.twin(path)), { recursive: true });
    // Missing parents are made, so that a write meant for another machine's folders succeeds.
    let top = path;
    while (!entryAt(dirname(top))) top = dirname(top);
    if (!this.isTaken(path)) this.#copy(path, deep);
    if (!this.#entries.has(top) && (deep || !entryAt(top)?.isDirectory())) this.#note(top, this.linkAt(top) ?? null);
    return this.twin(path);
  }

  /** Makes a path, and all below it, read as absent. For one inside `writable`, only forgets its links. */
  remove(path: string): void {
    this.moveLinks(path);
    if (!this.isOutside(path)) return;
    if (entryAt(this.twin(path))) fs.rmSync(this.twin(path), { recursive: true });
    fs.mkdirSync(dirname(this.twin(path)), { recursive: true });
    this.#note(path, null);
  }

  linkAt(path: string): string | undefined {
    return this.#entries.get(path) ?? undefined;
  }

  /** Notes a symbolic link. An empty file holds its place in the folder. */
  link(path: string, target: string, place: string): void {
    fs.writeFileSync(place, "", { flag: "wx" });
    this.#note(path, target);
  }

  /** Drops the links at and below `from`, and notes them under `to` if it is given. */
  moveLinks(from: string, to?: string): void {
    for (const [path, target] of Array.from(this.#entries)) {
      if (target === null || !isWithin(from, path)) continue;
      this.#note(path, null);
      if (to) this.#note(to + path.slice(from.length), target);
    }
  }

  #copy(path: string, deep: boolean): void {
    const entry = entryAt(path);
    if (entry?.isFile()) fs.copyFileSync(path, this.twin(path), fs.constants.COPYFILE_FICLONE);
    if (entry?.isSymbolicLink()) this.link(path, fs.readlinkSync(path), this.twin(path));
    if (!entry?.isDirectory()) return;
    fs.mkdirSync(this.twin(path), { recursive: true });
    for (const child of deep ? fs.readdirSync(path).map((name) => join(path, name)) : []) {
      if (this.isOutside(child) && !this.isTaken(child)) this.#copy(child, true);
    }
  }

  #note(path: string, target: string | null): void {
    fs.mkdirSync(this.root, { recursive: true });
    fs.appendFileSync(this.#journal, `${JSON.stringify([path, target])}\n`);
    this.#entries.set(path, target);
  }
}

/** What is at a path, unless nothing is or it may not be looked at. */
function entryAt(path: string): Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
