// Vitest's global setup: one server and one browser for every test file that can share them.
// Each starts when a file first asks for it, so a file that needs neither pays for neither.
import { once } from "node:events";
import { createServer } from "node:http";
import { quickenStarts } from "./quick-starts.ts";
import { TestServer } from "./server.ts";

const STARTERS = {
  async server() {
    const server = await TestServer.start();
    return { address: server.url, stop: () => server.stop() };
  },
  async browser() {
    const { launchChromium } = await import("./web/chromium.ts");
    const browser = await launchChromium();
    return { address: browser.wsEndpoint(), stop: () => browser.close() };
  },
};

export async function setup() {
  const tidyUp = quickenStarts();
  const started = new Map();
  const directory = createServer(async (request, response) => {
    const name = request.url.slice(1);
    if (!Object.hasOwn(STARTERS, name)) return response.writeHead(404).end();
    if (!started.has(name)) started.set(name, STARTERS[name]());
    try {
      response.end((await started.get(name)).address);
    } catch (error) {
      response.writeHead(500).end(error.stack);
    }
  });
  await once(directory.listen(0, "127.0.0.1"), "listening");
  process.env.MASUME_TEST_SHARED = `http://127.0.0.1:${directory.address().port}`;
  return async () => {
    directory.close();
    await Promise.allSettled([...started.values()].map(async (one) => (await one).stop()));
    tidyUp();
  };
}
