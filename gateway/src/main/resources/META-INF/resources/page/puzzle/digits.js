// Digits as the symbols that write them.

/** @param {string} symbols @param {string} symbol in either case */
export function digitOf(symbols, symbol) {
  return symbol.length === 1 ? symbols.toUpperCase().indexOf(symbol.toUpperCase()) + 1 : 0;
}

/** @param {Layout} layout @param {string} text one character a cell */
export function readDigits(layout, text = "") {
  return layout.cells.map((_, cell) => digitOf(layout.symbols, text.charAt(cell)));
}

/** @param {Layout} layout @param {number[]} digits */
export function writeDigits(layout, digits) {
  return digits.map((digit) => layout.symbols[digit - 1] ?? ".").join("");
}
