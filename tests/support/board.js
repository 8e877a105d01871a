// Driving the board editor.
import { expect, open, settled } from "./site.js";

export const square = (page, name) => page.locator(`#square-${name}`);
export const button = (page, name) => page.locator(".board-editor").getByRole("button", { name, exact: true });
export const expectInput = (page, name, value) => expect.poll(() => new URL(page.url()).searchParams.get(name)).toBe(value);

export async function centre(page, name) {
  await square(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Draws a finger from one square through some others. */
export async function swipe(page, ...names) {
  await page.locator(".board-grid").evaluate((grid) => grid.scrollIntoView({ block: "center" }));
  const points = [];
  for (const name of names) points.push(await centre(page, name));
  const devtools = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await devtools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
  }
  // A finger rests before it lifts; otherwise Chromium takes the next tap as stopping a fling.
  await page.waitForTimeout(150);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}

/** The decision, each creature's chances and the ranked options, once nothing is pending. */
export async function odds(page) {
  await settled(page);
  await expect(page.locator("#answer")).not.toHaveAttribute("data-pending");
  return {
    verdict: await page.locator("#verdict").innerText(),
    creatures: await page.locator(".board-editor .map [role=img]").getAttribute("aria-label"),
    options: await page.locator(".option").allInnerTexts(),
  };
}

/** Copies the answer, and expects its link to give a friend the same odds. Gives the copied text. */
export async function expectSameOddsFromLink(page) {
  const mine = await odds(page);
  await page.getByRole("button", { name: "Copy answer" }).click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await page.context().newPage();
  await friend.setViewportSize(page.viewportSize());
  await open(friend, copied.split("\n").at(-1));
  expect(await odds(friend)).toEqual(mine);
  return copied;
}
