import { Readable } from "node:stream";

/**
 * A response whose body is a text. Node's own makes a stream at once, which is the dearest part of answering a
 * request. This makes one only for a client that wants more than the text.
 */
export class TextResponse extends Response {
  readonly #text: string;
  #stream: ReadableStream<Uint8Array<ArrayBuffer>> | undefined;
  #readAsText = false;

  constructor(text: string, init: ResponseInit) {
    super(null, init);
    this.#text = text;
  }

  static override json(value: unknown, { status = 200 }: { status?: number } = {}): Response {
    return new TextResponse(JSON.stringify(value), { status, headers: { "content-type": "application/json" } });
  }

  override get body(): ReadableStream<Uint8Array<ArrayBuffer>> {
    this.#stream ??= new ReadableStream({
      type: "bytes",
      start: (controller) => {
        controller.enqueue(new TextEncoder().encode(this.#text));
        controller.close();
      },
    });
    if (this.#readAsText && !this.#stream.locked) this.#stream.getReader();
    return this.#stream;
  }

  override get bodyUsed(): boolean {
    return this.#readAsText || (!!this.#stream && Readable.isDisturbed(this.#stream as never));
  }

  #checkUnread(): void {
    if (this.bodyUsed || this.#stream?.locked) throw new TypeError("Body is unusable: Body has already been read");
  }

  #whole(): Response {
    this.#checkUnread();
    return new Response(this.body, { headers: this.headers });
  }

  override clone(): Response {
    this.#checkUnread();
    return new TextResponse(this.#text, { status: this.status, headers: this.headers });
  }

  override async text(): Promise<string> {
    this.#checkUnread();
    this.#readAsText = true;
    return this.#text;
  }

  override async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  override async arrayBuffer(): Promise<ArrayBuffer> {
    return this.#whole().arrayBuffer();
  }

  override async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return this.#whole().bytes();
  }

  override async blob(): Promise<Blob> {
    return this.#whole().blob();
  }
}
