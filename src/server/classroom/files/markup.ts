export type Token =
  | { type: 'open'; name: string; attributes: string }
  | { type: 'close'; name: string }
  | { type: 'text'; text: string }

/** The names of the characters from U+00A0 on, in order. */
const LATIN_1 = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn
  sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc
  Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute
  Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml
  aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde
  ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml`

const OTHERS = `&amp <lt >gt "quot 'apos ‘lsquo ’rsquo “ldquo ”rdquo „bdquo –ndash —mdash …hellip •bull €euro
  ™trade œoelig ŒOElig ←larr →rarr −minus ≠ne ≤le ≥ge πpi`

const ENTITIES = new Map([
  ...LATIN_1.split(/\s+/).map((name, index) => [name, String.fromCharCode(0xa0 + index)] as const),
  ...OTHERS.split(/\s+/).map((entry) => [entry.slice(1), entry.charAt(0)] as const),
])

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity
  const code = Number(`0${name.slice(1)}`)
  return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? String.fromCodePoint(code) : entity
}

/** This is far longer than any field may be. Decoding megabytes at once would take a hundred times their size in memory. */
const MAX_TEXT_LENGTH = 200_000

const decodeEntities = (text: string): string =>
  text.includes('&') ? text.slice(0, MAX_TEXT_LENGTH).replace(/&(#?\w{1,8});/g, decodeEntity) : text

/** The tags and text of XML or HTML, in one pass. Names lose their prefix; `<a/>` opens and closes. */
export function* tokenize(markup: string): Generator<Token> {
  const tags = /<(?:(\/?)(?:[a-z]\w{0,20}:)?([a-z][\w.-]{0,60})([\s/][^<>]*)?>|!--|!\[CDATA\[|[?!][^<>]*>)/gi
  let at = 0
  for (let tag = tags.exec(markup); tag; tag = tags.exec(markup)) {
    if (tag.index > at) yield { type: 'text', text: decodeEntities(markup.slice(at, tag.index)) }
    const [whole, slash, name, attributes = ''] = tag
    if (name) {
      if (!slash) yield { type: 'open', name, attributes }
      if (slash || attributes.endsWith('/')) yield { type: 'close', name }
    } else if (!whole.endsWith('>')) {
      const isComment = whole === '<!--'
      const end = markup.indexOf(isComment ? '-->' : ']]>', tags.lastIndex)
      if (end < 0) return
      if (!isComment) yield { type: 'text', text: markup.slice(tags.lastIndex, end) }
      tags.lastIndex = end + 3
    }
    at = tags.lastIndex
  }
  if (at < markup.length) yield { type: 'text', text: decodeEntities(markup.slice(at)) }
}

/** Makes a reader of the attribute `name`, under any prefix. */
export function attribute(name: string): (attributes: string) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`)
  return (attributes) => {
    const found = pattern.exec(attributes)
    return found ? decodeEntities(found[1] ?? found[2] ?? '') : undefined
  }
}
