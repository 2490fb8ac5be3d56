import { parseSync, type Comment, type ParseResult, type Program } from "oxc-parser";

/** A position in a source file. */
export interface Site {
  module: Module;
  start: number;
}

/** One source file. Its tree is built on first use, since most files of a project are never evaluated. */
export class Module {
  readonly file: string;
  readonly text: string;
  #parsed: ParseResult | undefined;
  #lineStarts: number[] | undefined;

  constructor(file: string, text: string) {
    this.file = file;
    // JSON is read as a module, so that its keys have lines like any other policy's.
    this.text = file.endsWith(".json") ? `export default ${text}` : text;
  }

  get program(): Program {
    return this.#parse().program;
  }

  get comments(): Comment[] {
    return this.#parse().comments;
  }

  /** The first syntax error, if the file has one. */
  syntaxError(): { line: number; message: string } | undefined {
    const error = (this.#parsed ?? parse(this)).errors.find(({ severity }) => severity === "Error");
    return error && { line: this.line(error.labels[0]?.start ?? 0), message: error.message };
  }

  line(offset: number): number {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    return this.#lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  #parse(): ParseResult {
    return (this.#parsed ??= parse(this));
  }
}

function parse({ file, text }: Module): ParseResult {
  const lang = /\.[cm]?ts$/.test(file) ? "ts" : file.endsWith(".tsx") ? "tsx" : "jsx";
  return parseSync(file, text, {
    lang,
    sourceType: /\.c[jt]s$/.test(file) ? "commonjs" : "unambiguous",
    preserveParens: false,
  });
}

export const placeOf = ({ module, start }: Site): { file: string; line: number } => ({
  file: module.file,
  line: module.line(start),
});
