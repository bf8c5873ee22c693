// Plays the page in Chromium, which is steered through a pipe by its DevTools protocol.
// Usage: node browser.mjs PAGE FOLDER. The folder gets Chromium's profile and two screenshots.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const [page, folder] = process.argv.slice(2);
const flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
  "disable-component-update", "disable-sync", "remote-debugging-pipe", `user-data-dir=${folder}/profile`];
if (process.getuid() === 0) flags.push("no-sandbox"); // Chromium does not start as root without it.
const chromium = spawn("chromium", flags.map((flag) => `--${flag}`), { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
process.on("exit", () => chromium.kill());
setTimeout(() => assert.fail("the game took two minutes"), 120000).unref();

const replies = [];
let unread = "";
chromium.stdio[4].on("data", (data) => {
  const messages = (unread + data).split("\0");
  unread = messages.pop();
  for (const { id, result, error } of messages.map((message) => JSON.parse(message))) {
    assert.equal(error, undefined);
    if (id) replies[id - 1](result);
  }
});
const tab = {};
const send = (method, params = {}) =>
  new Promise((resolve) => chromium.stdio[3].write(`${JSON.stringify({ id: replies.push(resolve), method, params, ...tab })}\0`));
const evaluate = async (expression) => (await send("Runtime.evaluate", { expression, returnByValue: true })).result.value;

async function waitFor(expression) {
  for (;;) {
    const value = await evaluate(expression);
    if (value) return value;
    await sleep(5);
  }
}

const status = () => waitFor(`{
  const text = document.getElementById("status")?.textContent;
  text && !text.includes("Thinking") && text
}`);

const middleOf = (selector) => waitFor(`{
  const element = document.querySelector("${selector}");
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  box && ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })
}`);

async function click(selector) {
  const point = await middleOf(selector);
  for (const type of ["mousePressed", "mouseReleased"])
    await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
  return status();
}

async function touch(selector) {
  await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await middleOf(selector)] });
  await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return status();
}

async function press(key, text) {
  await send("Input.dispatchKeyEvent", { type: "keyDown", key, text });
  await send("Input.dispatchKeyEvent", { type: "keyUp", key });
  return status();
}

async function load(level) {
  await evaluate(`document.getElementById("drawing").value = ${JSON.stringify(level)}; document.getElementById("load").click()`);
  return status();
}

async function photograph(name) {
  writeFileSync(`${folder}/${name}.png`, (await send("Page.captureScreenshot")).data, "base64");
}

async function win(move) {
  let text = await status();
  while (!text.startsWith("You won")) {
    await move();
    await waitFor(`!document.getElementById("status").textContent.startsWith("${text}")`);
    assert.match((text = await status()), /can still win|You won/);
  }
}

async function main() {
  const { targetId } = await send("Target.createTarget", { url: pathToFileURL(page).href });
  Object.assign(tab, await send("Target.attachToTarget", { targetId, flatten: true }));
  await send("Emulation.setDeviceMetricsOverride", { width: 900, height: 800, deviceScaleFactor: 1, mobile: false });
  assert.equal(await status(), "Choose a start.");
  await win(() => press("h").then(() => press("Enter", "\r")));

  assert.equal(await load("4x4"), "This level has no tour.");
  await load("8x8");
  for (const square of [18, 3, 9, 26, 11, 1]) await click(`#square-${square}`);
  assert.equal(await click("#square-64"), "You can no longer win. Take back 2 moves.");
  await photograph("desktop");
  assert.equal(await click("#rewind"), "4 of 64 squares. You can still win.");
  assert.equal(await press("u"), "3 of 64 squares. You can still win.");
  await press("h");
  const hinted = await evaluate("document.activeElement.id");
  await press("ArrowDown");
  assert.equal(await evaluate("document.activeElement.id"), `square-${Number(hinted.slice(7)) + 8}`);
  await win(() => click("#hint").then(() => click(".hinted")));

  await send("Emulation.setDeviceMetricsOverride", { width: 360, height: 700, deviceScaleFactor: 1, mobile: true });
  await send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await send("Page.reload");
  await sleep(500);
  await status();
  await touch("#hint");
  await middleOf(".hinted");
  await photograph("phone");
  assert.equal(await evaluate("document.documentElement.scrollWidth"), 360);
  await load("3x4");
  await win(() => touch("#hint").then(() => touch(".hinted")));
  console.log("won by keyboard, mouse and touch");
  await send("Browser.close");
}

main();
