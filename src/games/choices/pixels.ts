/** An SVG path with a small square for each `#` in the rows. */
export const toPixelPath = (rows: readonly string[]): string =>
  rows
    .flatMap((row, y) => [...row].map((cell, x) => (cell === '#' ? `M${x} ${y}h.88v.88h-.88z` : '')))
    .join('')
