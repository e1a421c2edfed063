// Sets of digits as masks.

/** @param {number} digit */
export function bit(digit) {
  return 1 << (digit - 1);
}

/** @param {number[]} digits */
export function maskOf(digits) {
  return digits.reduce((mask, digit) => mask | bit(digit), 0);
}

/** @param {number} mask */
export function digitsIn(mask) {
  const digits = [];
  for (let digit = 1; mask >>> (digit - 1) !== 0; digit++) {
    if (mask & bit(digit)) {
      digits.push(digit);
    }
  }
  return digits;
}
