import type { CSSProperties } from 'vue'
import type { Drop } from '#machines/typing/rules/sky.ts'

const RULER_PX = 100

const ruler = document.createElement('canvas').getContext('2d')
if (ruler) ruler.font = `500 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`

const widthInEms = (word: string): number => (ruler ? ruler.measureText(word).width / RULER_PX : word.length)

/** Places a word in the sky, and gives its width so that a wide one can be shrunk to fit its lane. */
export const cellStyle = ({ word, row, lane, shift }: Drop): CSSProperties => ({
  '--row': row,
  '--lane': lane,
  '--shift': shift,
  '--ems': widthInEms(word),
})
