/** A JSON-RPC request, notification or response. */
export interface Message {
  jsonrpc: "2.0";
  id?: string | number;
  method?: string;
  params?: Record<string, unknown>;
  result?: Record<string, unknown>;
  error?: { code: number; message: string };
}

export interface Delivery {
  /** What HTTP repeats of the message in headers. */
  headers?: Record<string, string>;
  signal?: AbortSignal | undefined;
}

/** Sends a message to the server. Rejects if the server can no longer answer it. */
export type Send = (message: Message, delivery: Delivery) => Promise<void>;

/** A way to reach a server. */
export interface Link {
  kind: string;
  /** It can hold several connections at once. */
  shared: boolean;
  /** The server may speak the 2026 protocol over it. */
  negotiates: boolean;
  open(receive: (message: Message) => void): Promise<Send>;
}
