// What the tests of calculators share.
import { expect } from "./site.js";

/** 3.4.3's counted case: the troll dies 91.7% of the time, and the bounce hurts you 45.2%. */
export const TROLL = "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3";

export const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);

/** Waits for the whole answer to a link that holds `part`. */
export const answered = (page, part) => expect(page.locator(`#answer[data-link*="${part}"]:not([data-pending])`)).toBeVisible();
