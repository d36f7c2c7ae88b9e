/** In Node, a request that has been collected no longer passes on its signal, though its reply is still being read. */
const inFlight = new WeakMap<Response, Request>();

/**
 * Sends a request, and follows no redirect. The application's own `fetch` finds the signal and that rule
 * in the `Request` as well as in `init`, so it may pass on either.
 */
export async function sendRequest(
  request: Request,
  signal: AbortSignal,
  ownFetch: typeof fetch | undefined,
): Promise<Response> {
  const init = { signal, redirect: "manual" } as const;
  if (!ownFetch) return fetch(request, init);
  const whole = new Request(request, init);
  const response = await ownFetch(whole, init);
  inFlight.set(response, whole);
  return response;
}
