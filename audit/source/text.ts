import { readFileSync } from "node:fs";

const decoder = new TextDecoder();

/** A UTF-8 file's text, without its byte order mark. */
export const readText = (file: string): string => decoder.decode(readFileSync(file));
