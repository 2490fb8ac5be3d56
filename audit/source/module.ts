import {
  parse,
  parseSync,
  rawTransferSupported,
  type Comment,
  type ParseResult,
  type ParserOptions,
  type Program,
} from "oxc-parser";

/** A position in a source file. */
export interface Site {
  module: Module;
  start: number;
}

export interface SyntaxFault {
  module: Module;
  line: number;
  message: string;
}

let parses = 0;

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

  /** The first syntax error, if the file has been parsed and has one. */
  get syntaxError(): SyntaxFault | undefined {
    return this.#parsed && this.#faultIn(this.#parsed);
  }

  /** Looks for a syntax error on another thread, and keeps no tree. */
  async checkSyntax(): Promise<SyntaxFault | undefined> {
    return this.#faultIn(await parse(this.file, this.text, optionsFor(this.file)));
  }

  #faultIn({ errors }: ParseResult): SyntaxFault | undefined {
    const error = errors.find(({ severity }) => severity === "Error");
    return error && { module: this, line: this.line(error.labels[0]?.start ?? 0), message: error.message };
  }

  line(offset: number): number {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    return this.#lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  #parse(): ParseResult {
    if (this.#parsed) return this.#parsed;
    // Raw transfer halves the cost of a tree, but reserves gigabytes of address space and takes time to set up.
    const rawTransfer = ++parses > 100 && rawTransferSupported();
    return (this.#parsed = parseSync(this.file, this.text, { ...optionsFor(this.file), rawTransfer }));
  }
}

const optionsFor = (file: string): ParserOptions => ({
  lang: /\.[cm]?ts$/.test(file) ? "ts" : file.endsWith(".tsx") ? "tsx" : "jsx",
  sourceType: file.endsWith(".cjs") ? "commonjs" : "unambiguous",
  preserveParens: false,
});

export const placeOf = ({ module, start }: Site): { file: string; line: number } => ({
  file: module.file,
  line: module.line(start),
});
