import { TextResponse } from "../../harness/sandbox/text-response.ts";

type ReadAsText = (options: { response: Response }) => Promise<string>;

/** The SDK reads every reply as a stream, to stop at a limit of size that no scripted reply comes near. */
export const withoutStream =
  (readResponseBodyAsText: ReadAsText): ReadAsText =>
  (options) =>
    options.response instanceof TextResponse ? options.response.text() : readResponseBodyAsText(options);
