import { tokenize } from '../markup.ts'

const BLOCK = /^(p|div|br|hr|li|ul|ol|tr|table|pre|blockquote|h[1-6])$/

/** What a browser would show of `html`, a line to each paragraph. */
export function plainText(html: string): string {
  let text = ''
  let [isUnseen, keepsLines] = [false, false]
  for (const token of tokenize(html)) {
    if (token.type === 'text') {
      if (!isUnseen) text += keepsLines ? token.text : token.text.replaceAll('\n', ' ')
      continue
    }
    const [name, opens] = [token.name.toLowerCase(), token.type === 'open']
    if (name === 'script' || name === 'style') isUnseen = opens
    if (name === 'pre') keepsLines = opens
    if (BLOCK.test(name)) text += '\n'
    if (name === 'td' || name === 'th') text += ' '
    if (opens && name === 'li') text += '• '
    if (opens && name === 'sup') text += '^'
  }
  return text.replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' ')).trim()
}

export const hasMedia = (html: string): boolean => /<(img|video|audio|iframe|svg)\b/i.test(html)
