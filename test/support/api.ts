// Calls the Worker inside workerd.
import { exports } from "cloudflare:workers";

/** `json` is sent as JSON and `token` as a bearer token; the rest is as for `fetch`. */
export function api(method, path, { json, token, headers, ...init } = {}) {
  return exports.default.fetch(`https://masume.test/api/v1${path}`, {
    method,
    body: json === undefined ? undefined : JSON.stringify(json),
    ...init,
    headers: {
      ...(json !== undefined && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
}

/** The status and the parsed body of a JSON reply. */
export async function call(method, path, options) {
  const response = await api(method, path, options);
  const text = await response.text();
  return { status: response.status, body: text ? JSON.parse(text) : null };
}

/** A body that is sent without a Content-Length. */
export function streamOf(bytes, chunkSize = 16_384) {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(offset, offset + chunkSize));
      offset += chunkSize;
    },
  });
}
