import { Parser } from 'htmlparser2'

const BLOCKS = 'p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|pre|blockquote|center|section|figure|h[1-6]'
const OTHERS =
  'a|b|i|u|s|em|strong|span|font|small|big|sub|sup|code|tt|kbd|samp|var|mark|del|ins|strike|cite|q|abbr|bdi|label|' +
  'td|th|thead|tbody|tfoot|caption|col|colgroup|html|head|body|meta|script|style|wbr|img|\\w+:\\w+'
const BLOCK = new RegExp(`^(${BLOCKS})$`)
const KNOWN = new RegExp(`^(${BLOCKS}|${OTHERS})$`)
const MARKUP = new RegExp(
  `</(${BLOCKS}|${OTHERS}|video|audio)>|<br */?>|<img\\s[^>]*src|&(\\w{2,8}|#\\w{2,6});`,
  'i',
)

/** These stand in for the spaces and line breaks that must not be collapsed, until the rest have been. */
const [KEPT_SPACE, KEPT_BREAK] = ['\u2007', '\u2028']

const keepSpacing = (code: string): string =>
  code.replaceAll('\t', '    ').replaceAll(' ', KEPT_SPACE).replaceAll('\n', KEPT_BREAK)

/**
 * What a browser would show of `html`, a line to each paragraph. Code keeps its lines and indentation. A tag that
 * HTML does not have, such as the end of `List<String>`, stays as it was typed.
 */
export function plainText(html: string): string {
  let text = ''
  let [isUnseen, codeDepth] = [false, 0]
  function meetTag(name: string, opens: boolean, isImplied: boolean): void {
    if (!KNOWN.test(name) && !isImplied) text += html.slice(parser.startIndex, parser.endIndex + 1)
    if (name === 'script' || name === 'style') isUnseen = opens
    if (name === 'pre' || name === 'code') codeDepth += opens ? 1 : -1
    if (BLOCK.test(name)) text += '\n'
    if (name === 'td' || name === 'th') text += ' '
    if (opens && name === 'li') text += '• '
    if (opens && name === 'sup') text += '^'
  }
  const parser = new Parser({
    onopentag: (name, _, isImplied) => meetTag(name, true, isImplied),
    onclosetag: (name, isImplied) => meetTag(name, false, isImplied),
    ontext(piece) {
      if (!isUnseen) text += codeDepth > 0 ? keepSpacing(piece) : piece.replaceAll('\n', ' ')
    },
  })
  parser.end(html)
  return (
    text
      .replace(/[ \t\n]+/g, (space) => (space.includes('\n') ? '\n' : ' '))
      // No-break spaces are kept only where they indent a line.
      .replace(/(?<=\S)[ \u00a0]+/g, ' ')
      .replaceAll('\u00a0', ' ')
      .replaceAll(KEPT_SPACE, ' ')
      .split('\n')
      .map((paragraph) => paragraph.replace(/^\u2028+/, '').trimEnd())
      .filter(Boolean)
      .join('\n')
      .replaceAll(KEPT_BREAK, '\n')
      .trim()
  )
}

/** Whether text that names no format is HTML. A lone tag, as in "What does <b> do?", is taken for text. */
export const looksLikeHtml = (text: string): boolean =>
  MARKUP.test(text) && (hasMedia(text) || plainText(text) !== '')

export const hasMedia = (html: string): boolean => /<(img|video|audio|iframe|svg)\b/i.test(html)
