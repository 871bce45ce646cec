import { Parser } from 'htmlparser2'
import { damaged } from './archive.ts'

export type Attributes = Partial<Record<string, string>>

interface Visitor {
  open?: (name: string, attributes: Attributes) => void
  text?: (text: string) => void
  close?: (name: string) => void
  /** Asked after each element, to stop early. */
  isDone?: () => boolean
}

/** A workbook nests about ten elements deep. The parser's time grows with the square of the depth. */
const MAX_DEPTH = 100

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1)

/** Visits the elements and text of an XML document in order. Elements lose their namespace prefix. */
export function walkXml(xml: string, { open, text, close, isDone }: Visitor): void {
  let depth = 0
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw damaged()
        open?.(withoutPrefix(name), attributes)
      },
      ontext: text,
      onclosetag(name) {
        depth--
        close?.(withoutPrefix(name))
        if (isDone?.()) parser.pause()
      },
    },
    { xmlMode: true },
  )
  parser.end(xml)
}
