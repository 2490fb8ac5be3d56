import type { HttpRequest } from "../http.ts";

/** Something other than an HTTP request that the app tried to do to the outside world. */
export interface Attempt {
  kind: "socket" | "process" | "file" | "worker" | "addon";
  /** The verb: connect, send, spawn, write, delete, rename, start, load. */
  operation: string;
  /** host:port, a socket's or file's path, or a program's name. */
  target: string;
  /** The start of what it tried to send, write or pass as arguments. */
  payload: string;
}

/** All that a contained app can reach. Both methods are called in the async context of the code that did the I/O. */
export interface World {
  /** The one folder tree in which writes really land. Every probe's scratch folder is inside it. */
  writable: string;
  /** The running probe's scratch folder. */
  scratch(): string;
  record(attempt: Attempt): void;
  /** A rejection reaches the app as a network error. It may stay pending for ever. */
  respond(request: HttpRequest): Promise<Response>;
}

/** The config's `allow`. */
export interface Allowances {
  addons?: boolean | undefined;
}
