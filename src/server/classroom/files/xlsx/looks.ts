import { walkXml } from './xml.ts'

/** What sets a title apart in a font. The typeface does not, as it varies among names that were pasted in. */
const EMPHASES = new Set(['b', 'i', 'u', 'sz', 'color'])

/** Describes each cell style's type, fill and alignment, in the order of the styles' numbers. */
export function readLooks(xml: string): string[] {
  const fonts: string[][] = []
  const looks: string[][] = []
  let section = ''
  walkXml(xml, {
    open(name, { fontId = '0', fillId = '0', horizontal = 'left', val, rgb, theme }) {
      if (/^(fonts|fills|cellStyleXfs|cellXfs|cellStyles|dxfs)$/.test(name)) section = name
      else if (section === 'fonts' && name === 'font') fonts.push([])
      else if (section === 'fonts' && EMPHASES.has(name) && val !== '0' && val !== 'false')
        fonts.at(-1)?.push(name + (val ?? rgb ?? theme ?? '').slice(0, 10))
      else if (section === 'cellXfs' && name === 'xf')
        looks.push([fillId, ...(fonts[Number(fontId)] ?? []).slice(0, EMPHASES.size)])
      else if (section === 'cellXfs' && name === 'alignment' && !/^(left|general)$/.test(horizontal))
        looks.at(-1)?.push(horizontal)
    },
  })
  return looks.map((look) => look.join(' '))
}
