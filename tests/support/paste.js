// Pasting, as a player does.

export const notice = (page) => page.getByRole("region", { name: "Your paste" });

/** A button of the paste's notice. */
export const pasteButton = (page, name) => notice(page).getByRole("button", { name, exact: true });

export async function copy(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
}

/** Presses Ctrl+V, outside any text box. */
export async function paste(page, text) {
  await copy(page, text);
  await page.locator("main").focus();
  await page.keyboard.press("ControlOrMeta+V");
}

/** Answers every question: with a named option where there is one, and otherwise with the first. */
export async function answerAll(page, ...wanted) {
  await notice(page).waitFor();
  const options = notice(page).getByRole("group").getByRole("button");
  for (let labels; (labels = await options.allTextContents()).length > 0; ) {
    await options.nth(Math.max(0, labels.findIndex((label) => wanted.includes(label)))).click();
  }
}

/** A Wizard of 3.6.7, with a troll three squares to the east. */
export const SCREEN = `
 ------------
 |..........|
 |..@..T....|
 |..........|
 ------------

Merlin the Conjurer            St:9 Dx:14 Co:12 In:18 Wi:11 Ch:8 Neutral
Dlvl:8 $:0 HP:35(52) Pw:20(31) AC:4 Xp:5/200 T:4000`;
