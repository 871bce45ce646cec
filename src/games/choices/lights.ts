/** An SVG path with a small square for each `#` in the rows. */
export const lightsOf = (rows: readonly string[]): string =>
  rows
    .flatMap((row, y) => [...row].map((light, x) => (light === '#' ? `M${x} ${y}h.88v.88h-.88z` : '')))
    .join('')
