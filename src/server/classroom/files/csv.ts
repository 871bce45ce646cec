const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/
const CONSTANT = /^(true|false|#(n\/a|[a-z/0]+[!?]))$/i
const NUMBER_WORDS =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|(nov|dec)(ember)?|[ap]m\b|(?<= )[ap]\b|(?<=\d)[et](?=[\d+-])/gi

/** Whether a spreadsheet would take the text for a formula, a number, a date, a time or a truth value. */
function looksLikeValue(text: string): boolean {
  if (FORMULA.test(text) || CONSTANT.test(text.trim())) return true
  return /\d/.test(text) && !/[^\d\s.,:/%()+\p{Sc}-]/u.test(text.replace(NUMBER_WORDS, ''))
}

/** Leading apostrophes are ignored, so that `'=1` gets another one and can be told from `=1` when it is read back. */
const needsApostrophe = (text: string): boolean => looksLikeValue(text.replace(/^'+/, ''))

/** Takes off the apostrophe that `formatCsv` puts before text. */
export const removeApostrophe = (cell: string): string =>
  cell.startsWith("'") && needsApostrophe(cell) ? cell.slice(1) : cell

function formatCell(cell: string | number): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : ''
  const text = needsApostrophe(cell) ? `'${cell}` : cell
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** CSV for a spreadsheet, in which strings stay text and numbers stay numbers. */
export const formatCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('')}`
