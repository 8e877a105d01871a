/** A calculation in each game, and a reference page: links that must work however the site is reached. */
export const deepLinks = [
  "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3",
  "nethack-3.6.7/identify/?oak=quoted:200,engrave:vanishes",
  "nethack-5.0.0/wrest/?tries=84",
  "gnollhack/attack/?spell=magic-arrow&monster=jackal",
  "remixed/lightning/?board=h.121-..11&mobs=gnoll,shaman:10&level=4&water=d1,d2",
  "nethack-5.0.0/wands/stasis/",
];
