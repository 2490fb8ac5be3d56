/**
 * Leaves the stack trace out of an abort's default reason. Frameworks abort controllers of their own at the end of
 * every call, and nothing reads those traces.
 */
export function abortWithoutTraces(): void {
  const { abort } = AbortController.prototype;
  AbortController.prototype.abort = function (reason?: unknown) {
    abort.call(this, reason === undefined ? defaultReason() : reason);
  };
}

function defaultReason(): DOMException {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const reason = new DOMException("This operation was aborted", "AbortError");
  Error.stackTraceLimit = stackTraceLimit;
  return reason;
}
