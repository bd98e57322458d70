// A browser's only way out: a proxy that leads the classroom's name to one server, and refuses the rest.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { CLASSROOM_HOST } from "./chromium.ts";

export async function openGateway(serverUrl) {
  const { hostname, port } = new URL(serverUrl);
  const allowed = `${CLASSROOM_HOST}:${port}`;
  const refused = new Set();
  const mayReach = (host) => host === allowed || void refused.add(host);
  const pathOf = ({ url }) => url.replace(/^\w+:\/\/[^/]*/, "");
  const splice = (socket, server) => pipeline(socket, server, socket, () => {});

  const proxy = createServer((asked, reply) => {
    const { method, headers } = asked;
    if (!mayReach(headers.host)) return reply.writeHead(403).end();
    const onward = request({ hostname, port, path: pathOf(asked), method, headers }, (answer) =>
      pipeline(answer, reply.writeHead(answer.statusCode, answer.rawHeaders), () => {}),
    );
    asked.pipe(onward).on("error", () => reply.destroy());
  });
  // For a WebSocket, Firefox asks for a tunnel, and WebKit sends the proxy its handshake.
  proxy.on("connect", ({ url }, socket) => {
    if (!mayReach(url)) return socket.destroy();
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    splice(socket, connect(port, hostname));
  });
  proxy.on("upgrade", (asked, socket) => {
    if (!mayReach(asked.headers.host)) return socket.destroy();
    const headers = Object.entries(asked.headers).map((header) => header.join(": "));
    const server = connect(port, hostname);
    server.write([`GET ${pathOf(asked)} HTTP/1.1`, ...headers, "\r\n"].join("\r\n"));
    splice(socket, server);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    address: `127.0.0.1:${proxy.address().port}`,
    origin: `http://${allowed}`,
    /** The other hosts that the browser asked for. */
    refused,
    close: () => proxy.close().closeAllConnections(),
  };
}
