/** A request that the app tried to send, whichever client it used. */
export interface HttpRequest {
  /** Upper case. */
  method: string;
  url: URL;
  headers: Headers;
  /** Empty if there is none. */
  body: string;
}
