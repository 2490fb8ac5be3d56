import type { Delivery, Link, Message, Send } from "./link.ts";

type Params = Record<string, unknown>;

/** The first revision in which a question is a result, which the client answers by calling again. */
export const revision2026 = "2026-07-28";
/** The last revision in which a question is a request from the server, inside the open call. */
export const revision2025 = "2025-11-25";

/** The kind of client that is played. */
export interface Profile {
  /** The newest revision that it speaks. */
  revision: string;
  canAsk: boolean;
}

const clientInfo = { name: "route-canary", version: "1.0.0" };
const capabilitiesOf = (canAsk: boolean): Params => (canAsk ? { elicitation: { form: {} } } : {});

/** The parameters of `initialize`. */
export const greeting = ({ revision, canAsk }: Profile = { revision: revision2025, canAsk: true }): Params => ({
  protocolVersion: revision < revision2026 ? revision : revision2025,
  capabilities: capabilitiesOf(canAsk),
  clientInfo,
});

/** A header carries plain ASCII as it is, and anything else in Base64. */
export const headerValue = (text: string): string =>
  /^[!-~]([ -~]*[!-~])?$/.test(text) && !text.startsWith("=?base64?")
    ? text
    : `=?base64?${Buffer.from(text).toString("base64")}?=`;

/** The client's end of one connection, in either generation of the protocol. */
export class Connection {
  /** Answers a question that the server asks inside an open call. */
  onElicit: (params: Params) => Promise<Params> = () => Promise.reject(new Error("No call is open"));
  /** The revision in use, once there is one. */
  private revision = "";
  private lastId = 0;
  private send: Send = async () => {};
  private readonly waiting = new Map<Message["id"], (response: Message) => void>();
  private readonly profile: Profile;

  constructor(profile: Profile) {
    this.profile = profile;
  }

  get isModern(): boolean {
    return this.revision >= revision2026;
  }

  /** Agrees on the newest revision that both sides speak. */
  async open(link: Link): Promise<this> {
    this.send = await link.open((message) => this.receive(message));
    if (link.negotiates && this.profile.revision >= revision2026) {
      this.revision = revision2026;
      const { supportedVersions } = await this.request("server/discover").catch((): Params => ({}));
      if (Array.isArray(supportedVersions) && supportedVersions.includes(revision2026)) return this;
      this.revision = "";
    }
    this.revision = String((await this.request("initialize", greeting(this.profile))).protocolVersion);
    await this.post({ method: "notifications/initialized" });
    return this;
  }

  /** Resolves to the result, and rejects with the server's error or when the signal aborts. */
  request(method: string, params: Params = {}, { headers, signal }: Delivery = {}): Promise<Params> {
    const id = ++this.lastId;
    const meta = {
      "io.modelcontextprotocol/protocolVersion": this.revision,
      "io.modelcontextprotocol/clientCapabilities": capabilitiesOf(this.profile.canAsk),
      "io.modelcontextprotocol/clientInfo": clientInfo,
    };
    const repeated = {
      ...headers,
      "mcp-method": method,
      ...(typeof params.name === "string" && { "mcp-name": headerValue(params.name) }),
    };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = (): void => {
        reject(new Error("The call was cancelled"));
        this.post({ method: "notifications/cancelled", params: { requestId: id } }).catch(() => {});
      };
      signal?.addEventListener("abort", cancel);
      this.waiting.set(id, ({ result = {}, error }) => {
        signal?.removeEventListener("abort", cancel);
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
      const sent = this.isModern
        ? this.post({ id, method, params: { ...params, _meta: meta } }, { headers: repeated, signal })
        : this.post({ id, method, params });
      sent.catch(reject);
    });
  }

  private post(message: Omit<Message, "jsonrpc">, { headers, signal }: Delivery = {}): Promise<void> {
    const version = this.revision ? { "mcp-protocol-version": this.revision } : undefined;
    return this.send({ jsonrpc: "2.0", ...message }, { headers: { ...headers, ...version }, signal });
  }

  private receive(message: Message): void {
    const { id, method, params = {} } = message;
    if (method === undefined) return this.waiting.get(id)?.(message);
    if (id === undefined) return;
    const asks = method === "elicitation/create" && this.profile.canAsk;
    const reply = asks
      ? this.onElicit(params).then(
          (result) => ({ result }),
          (error: Error) => ({ error: { code: -32_603, message: error.message } }),
        )
      : Promise.resolve(method === "ping" ? { result: {} } : { error: { code: -32_601, message: "Method not found" } });
    reply.then((outcome) => this.post({ id, ...outcome })).catch(() => {});
  }
}
