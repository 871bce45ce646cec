// Unicode numbers Korean syllables by their first consonant, their vowel and their last consonant, in these orders.
const FIRST = [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ']
const VOWELS = 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'.split(' ')
const LAST = [
  '',
  ...'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(
    ' ',
  ),
]

function spellSyllable(syllable: string): string {
  const place = syllable.charCodeAt(0) - '가'.charCodeAt(0)
  return [
    FIRST[Math.floor(place / LAST.length / VOWELS.length)],
    VOWELS[Math.floor(place / LAST.length) % VOWELS.length],
    LAST[place % LAST.length],
  ].join('')
}

/** Spells Korean syllables as the keys that type them, so that 핟 is seen to be on the way to 하다. */
export const toJamo = (text: string): string => text.replace(/[가-힣]/g, spellSyllable)
