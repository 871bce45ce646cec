// Excel's built-in formats 27 to 36 and 50 to 58 are dates and times that depend on the language of the Excel that
// saved the file (ECMA-376, part 1, 18.8.30). A year of an era is shown as the ordinary year.

type Formats = [pattern: string, ...ids: number[]][]

const SIMPLIFIED_CHINESE: Formats = [
  ['yyyy"年"m"月"', 27, 36, 50, 52, 57],
  ['m"月"d"日"', 28, 29, 51, 53, 54, 58],
  ['m-d-yy', 30],
  ['yyyy"年"m"月"d"日"', 31],
  ['h"时"mm"分"', 32, 34, 55],
  ['h"时"mm"分"ss"秒"', 33, 35, 56],
]

const TRADITIONAL_CHINESE: Formats = [
  ['yyyy/m/d', 27, 36, 50, 57],
  ['yyyy"年"m"月"d"日"', 28, 29, 31, 51, 54, 58],
  ['m/d/yy', 30],
  ['hh"時"mm"分"', 32, 34, 52, 55],
  ['hh"時"mm"分"ss"秒"', 33, 35, 53, 56],
]

const JAPANESE: Formats = [
  ['yyyy"."m"."d', 27, 36, 50, 57],
  ['yyyy"年"m"月"d"日"', 28, 29, 31, 51, 54, 58],
  ['m/d/yy', 30],
  ['h"時"mm"分"', 32],
  ['h"時"mm"分"ss"秒"', 33],
  ['yyyy"年"m"月"', 34, 52, 55],
  ['m"月"d"日"', 35, 53, 56],
]

const KOREAN: Formats = [
  ['yyyy"年" mm"月" dd"日"', 27, 36, 50, 57],
  ['mm-dd', 28, 29, 51, 54, 58],
  ['mm-dd-yy', 30],
  ['yyyy"년" mm"월" dd"일"', 31],
  ['h"시" mm"분"', 32],
  ['h"시" mm"분" ss"초"', 33],
  ['yyyy-mm-dd', 34, 35, 52, 53, 55, 56],
]

/** A workbook gives its language only through the character set of its fonts. */
const BY_CHARSET: Partial<Record<string, Formats>> = {
  128: JAPANESE,
  129: KOREAN,
  134: SIMPLIFIED_CHINESE,
  136: TRADITIONAL_CHINESE,
}

export const isEastAsian = (charset = ''): boolean => BY_CHARSET[charset] !== undefined

export function findEastAsianFormat(id: number, charset = ''): string | undefined {
  // Without a language, 55 and 56 are most likely the dates that Japanese Excel gives to whatever is typed as one.
  const formats = BY_CHARSET[charset] ?? (id === 55 || id === 56 ? JAPANESE : SIMPLIFIED_CHINESE)
  return formats.find(([, ...ids]) => ids.includes(id))?.[0]
}
