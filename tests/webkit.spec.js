// The tour in WebKitGTK, through its WebDriver server. It reports no console messages, so only a
// stopped app counts as an error.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { findProgram } from "../scripts/lib/programs.js";
import { tour } from "./support/tour.js";

const ENTER = "\uE007";
const driverPath = findProgram(["WebKitWebDriver"]);
test.skip(!driverPath || !findProgram(["xvfb-run"]), "needs Debian's webkit2gtk-driver and xvfb");

// The driver now and then hangs while it starts a browser. A retry gets a new driver.
// The tests otherwise share one.
test.describe.configure({ mode: "default", retries: 2 });

let driver, port;

async function call(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test.beforeAll(async () => {
  port = await freePort();
  const screen = "--server-args=-screen 0 1280x1024x24";
  // It leads a process group, so that the display and the browser end with it.
  driver = spawn("xvfb-run", ["--auto-servernum", screen, driverPath, `--port=${port}`], { detached: true, stdio: "ignore" });
  await expect(() => call("GET", "/status")).toPass();
});
test.afterAll(() => driver && process.kill(-driver.pid));

tour(async () => {
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } } });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
  const perform = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  const type = (text) => perform("key", [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))));
  const moveTo = ([x, y]) => ({ type: "pointerMove", x, y, duration: 100 });
  return {
    errors: [],
    goto: (url) => post("/url", { url }),
    evaluate: (action, argument) => post("/execute/sync", { script: `return (${action})(arguments[0])`, args: [argument ?? null] }),
    async click(xpath) {
      const element = await post("/element", { using: "xpath", value: xpath });
      // WebDriver would scroll it under the bar of places.
      await post("/execute/sync", { script: "arguments[0].scrollIntoView({ block: 'center' })", args: [element] });
      await post(`/element/${Object.values(element)[0]}/click`);
    },
    type,
    enter: () => type(ENTER),
    drag: (from, to) => perform("pointer", [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }]),
    close: () => call("DELETE", `/session/${sessionId}`),
  };
});
