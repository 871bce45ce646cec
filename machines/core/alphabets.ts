// The languages that a word list can be in. `Intl` can sort and name them, but it cannot list their letters.

interface Alphabet {
  /** The letters that the language tells apart, in its own order and in lower case. */
  letters: string
  /** What else its words are written with, as the inside of a character class. It helps to recognise them. */
  also?: string
}

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'

/** Where several languages fit a list equally well, the first of them is taken. The tags are stored. */
export const ALPHABETS: ReadonlyMap<string, Alphabet> = new Map(
  Object.entries({
    en: { letters: A_TO_Z, also: 'éï' },
    es: { letters: 'abcdefghijklmnñopqrstuvwxyz', also: 'áéíóúü' },
    fr: { letters: A_TO_Z, also: 'àâçéèêëîïôœùû' },
    de: { letters: `${A_TO_Z}äöüß` },
    pt: { letters: A_TO_Z, also: 'áàâãçéêíóôõú' },
    it: { letters: A_TO_Z, also: 'àèéìòù' },
    // Outside Turkish, the lower case of İ is an i with a second dot.
    tr: { letters: 'abcçdefgğhıijklmnoöprsştuüvyz', also: 'âîû\u0307' },
    nl: { letters: A_TO_Z, also: 'éèëïöü' },
    pl: { letters: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż' },
    sv: { letters: `${A_TO_Z}åäö`, also: 'é' },
    da: { letters: `${A_TO_Z}æøå`, also: 'é' },
    nb: { letters: `${A_TO_Z}æøå`, also: 'éòô' },
    fi: { letters: `${A_TO_Z}åäö` },
    cs: { letters: 'aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž' },
    sk: { letters: 'aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž' },
    hu: { letters: 'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz' },
    ro: { letters: 'aăâbcdefghiîjklmnopqrsștțuvwxyz' },
    hr: { letters: 'abcčćdđefghijklmnoprsštuvzž' },
    is: { letters: 'aábdðeéfghiíjklmnoóprstuúvxyýþæö' },
    vi: { letters: 'aăâbcdđeêghiklmnoôơpqrstuưvxy', also: 'àáãèéìíĩòóõùúũýẠ-ỹ' },
    id: { letters: A_TO_Z },
    el: { letters: 'αβγδεζηθικλμνξοπρστυφχψω', also: '\\p{Script=Greek}' },
    ru: { letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя' },
    uk: { letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' },
    bg: { letters: 'абвгдежзийклмнопрстуфхцчшщъьюя' },
    sr: { letters: 'абвгдђежзијклљмнњопрстћуфхцчџш' },
    ar: { letters: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى', also: 'آأإؤئ' },
    fa: { letters: 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی', also: 'آأؤئء\u200c' },
    ur: { letters: 'ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے', also: 'آؤئ' },
    he: { letters: 'אבגדהוזחטיכלמנסעפצקרשת', also: '\\p{Script=Hebrew}' },
    hi: { letters: 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह', also: '\\p{Script=Devanagari}' },
    bn: { letters: 'অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহৎ', also: '\\p{Script=Bengali}' },
    th: { letters: 'กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮะาเแโใไ', also: '\\p{Script=Thai}' },
    ko: {
      letters: 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ',
      also: '\\p{Script=Hangul}',
    },
    zh: { letters: '', also: '\\p{Script=Han}' },
    ja: {
      letters: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん',
      also: '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}',
    },
  }),
)

export const BUILT_IN_LANGUAGE = 'en'

/** The standard tag for a language that is not known. */
export const UNKNOWN_LANGUAGE = 'und'

/** A language that is missing or not listed has no letters of its own. */
export const ownLetters = (language = UNKNOWN_LANGUAGE): string => ALPHABETS.get(language)?.letters ?? ''

/** The language that writes the most of these words' letters. */
export function detectLanguage(words: readonly string[]): string {
  const counts = new Map<string, number>()
  for (const letter of words.join('').toLowerCase()) counts.set(letter, (counts.get(letter) ?? 0) + 1)

  let best = { language: UNKNOWN_LANGUAGE, score: 0 }
  for (const [language, { letters, also = '' }] of ALPHABETS) {
    // Every language with Latin letters borrows the plain ones that it lacks.
    const isWritten = new RegExp(`[${letters}${also}${letters.includes('a') ? A_TO_Z : ''}]`, 'u')
    let score = 0
    for (const [letter, count] of counts) if (isWritten.test(letter)) score += count
    if (score > best.score) best = { language, score }
  }
  return best.language
}
