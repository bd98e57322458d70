// The command on a school's network.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { execa } from "execa";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { Client } from "../../src/client/client.ts";
import { Requester } from "../../src/client/requester.ts";
import { SessionLink } from "../../src/client/session-link.ts";
import { SILENCE_MS } from "../../src/client/silence.ts";
import { SubmissionLink } from "../../src/client/submission-link.ts";
import { scratchFolder } from "../support/masume.ts";
import { TestServer } from "../support/server.ts";
import { example, runJson } from "./programs.ts";

const server = await TestServer.shared();
const folder = scratchFolder();
afterAll(folder.remove);

async function portOf(listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  return listener.address().port;
}

function relay(socket, port) {
  const onward = connect(port, "127.0.0.1");
  socket.pipe(onward).pipe(socket);
  for (const end of [socket, onward]) end.on("error", () => {});
}

test("requests and sockets go through HTTPS_PROXY, but not to a server nearby", async () => {
  const [key, cert] = ["key", "cert"].map((name) => join(folder.path, name));
  const subject = ["-subj", "/CN=masume.test", "-addext", "subjectAltName=DNS:masume.test"];
  await execa("openssl", [
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    "-keyout",
    key,
    "-out",
    cert,
    ...subject,
  ]);
  let heard = "";
  const secure = await portOf(
    createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
      relay(socket, new URL(server.url).port);
      socket.on("data", (bytes) => {
        heard += bytes;
      });
    }),
  );
  const asked = new Set();
  const proxy = createServer().on("connect", (request, socket) => {
    asked.add(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    relay(socket, secure);
  });
  const address = `http://127.0.0.1:${await portOf(proxy)}`;
  const env = {
    HTTPS_PROXY: address,
    HTTP_PROXY: address,
    NO_PROXY: "",
    NODE_EXTRA_CA_CERTS: cert,
  };

  for (const url of ["https://masume.test", server.url]) {
    const { results } = await runJson(
      `judge --case a5 --seed 1 --server ${url}`,
      [example("jigsaw.js")],
      {
        env,
      },
    );
    expect(results).toMatchObject([{ verdict: "AC" }]);
  }
  expect([...asked]).toEqual(["masume.test:443"]);
  expect(heard).toMatch(/upgrade: websocket/i);
});

/** A server that answers everything, handshakes too, with this. */
async function answering(status, type, body) {
  const listener = createServer((_, response) => {
    response.writeHead(status, { "content-type": type, connection: "close" }).end(body);
  });
  return `http://127.0.0.1:${await portOf(listener)}`;
}

test.for([
  ["text/html", '<h2 class="cf-subheadline">Error 1027</h2>'],
  ["text/plain", "error code: 1027"],
])("Cloudflare's own 429 in %s is named, for a request and for a socket", async ([type, body]) => {
  const client = new Client({ server: await answering(429, type, body), language: "ja" });
  const openSocket = (address) => new WebSocket(address);
  const submission = new SubmissionLink("id", { requester: client.requester, openSocket });
  const session = new SessionLink(client, { id: "id", queries: [], used: 0 }, openSocket);
  for (const attempt of [
    () => client.contest("id"),
    () => submission.exchange(() => ({ case: "a1" })),
    () => session.play({ kind: "question", query: [1, 1, 2, 2] }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({
      problem: { cause: "allowance-spent", detail: expect.stringContaining("無料枠") },
    });
  }
});

test("another 429 is not taken for a spent allowance, and full storage is not tried again", async () => {
  const proxy = await answering(429, "text/html", "Slow down");
  await expect(new Client({ server: proxy, patienceMs: 0 }).contest("id")).rejects.toThrow(
    /^Cannot reach/,
  );

  const problem = { code: "busy", cause: "storage-full" };
  const full = await answering(503, "application/problem+json", JSON.stringify(problem));
  const onRetry = vi.fn();
  await expect(new Client({ server: full, onRetry }).contest("id")).rejects.toMatchObject({
    problem,
  });
  expect(onRetry).not.toHaveBeenCalled();
});

test("a reply may take any time while it keeps coming, but not fall silent", async () => {
  const replying = createServer();
  const requester = new Requester({
    server: `http://127.0.0.1:${await portOf(replying)}`,
    patienceMs: 0,
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const waits = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => {
    waits.mockRestore();
    vi.useRealTimers();
  });

  async function replyWithGaps(gaps) {
    const text = requester.text("get", "/").catch((error) => error.cause.message);
    const [, response] = await once(replying, "request");
    for (const gap of gaps) {
      waits.mockClear();
      response.write("x");
      // The wait begins anew once the piece has come.
      while (!waits.mock.calls.some(([, ms]) => ms === SILENCE_MS)) await new Promise(setImmediate);
      vi.advanceTimersByTime(gap);
    }
    response.end();
    return text;
  }
  expect(await replyWithGaps(Array(4).fill(SILENCE_MS - 1))).toBe("xxxx");
  expect(await replyWithGaps([SILENCE_MS])).toBe("Nothing came for 30 s.");
});
