import { parseSync, rawTransferSupported, type Comment, type ParseResult, type Program } from "oxc-parser";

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

  get isParsed(): boolean {
    return this.#parsed !== undefined;
  }

  /** The first syntax error. Looking for it builds no tree. */
  syntaxError(): { line: number; message: string } | undefined {
    const result: ParseResult & { dispose?(): void } = this.#parsed ?? parse(this, "experimentalLazy");
    const error = result.errors.find(({ severity }) => severity === "Error");
    const fault = error && { line: this.line(error.labels[0]?.start ?? 0), message: error.message };
    result.dispose?.();
    return fault;
  }

  line(offset: number): number {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    return this.#lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  #parse(): ParseResult {
    return (this.#parsed ??= parse(this, "rawTransfer"));
  }
}

let parses = 0;

/** The fast modes reserve gigabytes of address space and take time to set up, so only a large project uses them. */
function parse({ file, text }: Module, fastMode: "rawTransfer" | "experimentalLazy"): ParseResult {
  return parseSync(file, text, {
    lang: /\.[cm]?ts$/.test(file) ? "ts" : file.endsWith(".tsx") ? "tsx" : "jsx",
    sourceType: file.endsWith(".cjs") ? "commonjs" : "unambiguous",
    preserveParens: false,
    [fastMode]: ++parses > 100 && rawTransferSupported(),
  });
}

export const placeOf = ({ module, start }: Site): { file: string; line: number } => ({
  file: module.file,
  line: module.line(start),
});
