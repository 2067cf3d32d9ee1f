/** Gives whole numbers below any bound. @param {number} seed */
export const seeded = (seed) => (/** @type {number} */ bound) => {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
};
