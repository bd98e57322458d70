// Playwright cannot drive a stock Firefox, but WebDriver BiDi can, and these tests need little of it.
import { once } from "node:events";
import { execa } from "execa";
import { WebSocket } from "ws";
import { scratchFolder } from "../../support/masume.ts";

export async function openFirefox(program, url) {
  const profile = scratchFolder();
  const flags = ["--headless", "--profile", profile.path, "--remote-debugging-port", "0"];
  const firefox = execa(program, flags, { reject: false });
  const address = await new Promise((resolve, reject) => {
    firefox.stderr.on("data", (text) => {
      const found = String(text).match(/BiDi listening on (\S+)/);
      if (found) resolve(found[1]);
    });
    firefox.then(({ message }) => reject(new Error(`Firefox did not start: ${message}`)));
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");

  const waiting = [];
  socket.on("message", (data) => {
    const reply = JSON.parse(data);
    waiting[reply.id]?.(reply);
  });
  async function call(method, params) {
    const reply = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (reply.error || reply.result.type === "exception") throw new Error(JSON.stringify(reply));
    return reply.result;
  }

  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.navigate", { context, url, wait: "complete" });
  return {
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: true };
      return (await call("script.evaluate", params)).result.value;
    },
    async close() {
      socket.close();
      firefox.kill();
      await firefox;
      profile.remove();
    },
  };
}
