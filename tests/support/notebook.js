// The notebook's controls, as a player finds them.

export const field = (page, name) => page.locator(`main [name="${name}"]`);

export const button = (page, name) => page.getByRole("button", { name, exact: true }).and(page.locator(":not(.paste-notice *)"));

/** The line of a wand, by its name as shown. */
export const row = (page, name) => page.locator("summary", { has: page.locator(".wand-look").getByText(name, { exact: true }) });

/** Picks from one of the menus. */
export const choose = (page, menu, label) => page.getByRole("combobox", { name: menu }).selectOption({ label });
