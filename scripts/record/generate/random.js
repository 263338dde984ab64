/** A source of choices that depends only on its seed, so that a batch can be made again. */
export function seeded(seed) {
  let state = seed;
  // This is the Park–Miller generator.
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  // Nearby seeds start with nearby numbers, so the first few are thrown away.
  for (let count = 0; count < 10; count++) next();
  return {
    chance: (probability) => next() < probability,
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}

/** Splits a list that is written with ` ¦ ` or a line break between its items. */
export const list = (text) => text.trim().split(/ ¦ |\s*\n\s*/);
