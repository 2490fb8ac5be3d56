import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse, stringify } from "yaml";
import { SetupError } from "../setup-error.ts";
import { ancestors } from "./redirect.ts";

/** Where packages come from, and which may be installed. The other settings describe the project's own tree. */
const ofRegistry =
  /registr|^\/\/|auth|proxy|ssl|^(https)?(ca|cert|key)|scopes|whitelist|release-?age|agegate|preapproved|trust-?policy|^before|offline|^fetch|network|^yarn-?path/i;

const isPath = (key: string): boolean => /(file|path)$/i.test(key);

function fromLines(text: string, folder: string): string {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line) => {
      const [, start = "", key = "", value = ""] = /^\s*("?([^\s"=#;]+)"?[\s=]+)"?(.*?)"?\s*$/.exec(line) ?? [];
      if (!ofRegistry.test(key)) return [];
      return isPath(key) && !/^[~$]/.test(value) ? start + JSON.stringify(resolve(folder, value)) : line.trim();
    })
    .join("\n");
}

function fromYaml(text: string, folder: string): string {
  const kept = Object.entries(parse(text) ?? {})
    .filter(([key]) => ofRegistry.test(key))
    .map(([key, value]) => [key, isPath(key) && typeof value === "string" ? resolve(folder, value) : value]);
  return kept.length > 0 ? stringify(Object.fromEntries(kept)) : "";
}

function read(file: string): string {
  try {
    const text = new TextDecoder().decode(readFileSync(file));
    return file.endsWith(".toml") ? text : (/\.ya?ml$/.test(file) ? fromYaml : fromLines)(text, dirname(file));
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${(error as Error).message.split("\n")[0]}\nCorrect that file.`);
  }
}

/**
 * A project's registry settings, by file name, fit to be written into another folder. They may hold tokens. Those of the
 * user and the environment need no copy.
 */
export function registrySettings(folder: string, names: string[]): Record<string, string> {
  const settings = names.map((name) => {
    const files = ancestors(folder)
      .filter((each) => existsSync(join(each, "package.json")))
      .map((each) => join(each, name))
      .filter((file) => existsSync(file));
    // In a workspace, lines add up and the nearest wins; the other formats cannot be joined.
    return [name, (name.endsWith("rc") ? files.toReversed() : files.slice(0, 1)).map(read).join("\n")];
  });
  return Object.fromEntries(settings);
}
