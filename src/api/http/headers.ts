import type { MiddlewareHandler } from "hono";

/** `_headers` covers only static assets, so the API sets its own. */
const ON_EVERY_REPLY = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "*",
  "cache-control": "no-store",
  // An SVG opened by itself is a document that could run script; this lets it do nothing.
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

const PREFLIGHT = {
  "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
  // The wildcard does not cover Authorization.
  "access-control-allow-headers": "authorization, content-type, idempotency-key, masume-client, *",
  "access-control-max-age": "86400",
};

export const safeHeaders: MiddlewareHandler = async (context, next) => {
  if (context.req.method === "OPTIONS") {
    return new Response(null, { status: 204, headers: { ...ON_EVERY_REPLY, ...PREFLIGHT } });
  }
  await next();
  const { res } = context;
  if (res.status !== 101) {
    for (const [name, value] of Object.entries(ON_EVERY_REPLY)) res.headers.set(name, value);
  }
  return res;
};
