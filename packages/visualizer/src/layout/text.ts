export const TEXT_SIZE = 12
export const NAME_SIZE = 13

/** Widths in ems. They follow DejaVu Sans, the widest of the usual system fonts, so that text fits in all of them. */
const WIDTHS: [letters: RegExp, ems: number][] = [
  [/\p{Mark}|\p{Format}/u, 0],
  [/[ijlIJ .,:;'|/\\]/, 0.31],
  [/[frt()[\]!-]/, 0.4],
  [/[csz_*LF]/, 0.55],
  [/[mwMW@%]/, 0.94],
  [/[a-z0-9EPSTY]/, 0.63],
  [/[ABCKRVXZ]/, 0.69],
  [/[жмфшщыюЖМФШЩЫЮæœÆŒ]/, 1],
  [/(?=\p{Lowercase})[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u, 0.66],
  [/[\0-\u06ff]/, 0.8],
  [/\p{Extended_Pictographic}/u, 1.35],
]

export const BOLD = 1.15

const measured = new Map<string, number>()

function emsOf(letter: string): number {
  const ems = measured.get(letter) ?? WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1.02
  measured.set(letter, ems)
  return ems
}

/** An estimate, because neither the build nor a worker has fonts, and a downloaded chart may be shown in any. */
export const textWidth = (text: string, size = TEXT_SIZE): number =>
  Math.ceil([...text].reduce((ems, letter) => ems + emsOf(letter), 0) * size)

export const nameWidth = (name: string): number => textWidth(name, NAME_SIZE * BOLD)

const LONGEST = 44

/** Cuts the middle out of a very long name, since names that are alike tend to differ at one end. */
export function shorten(text: string): string {
  if (text.length <= LONGEST) return text
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
  if (letters.length <= LONGEST) return text
  return [...letters.slice(0, LONGEST / 2), '…', ...letters.slice(1 - LONGEST / 2)].join('')
}
