import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const files = readdirSync('src', { recursive: true }).filter((file) => /\.(css|vue)$/.test(file))

/** A file's styles that are not scoped. Prettier starts every top-level rule at the start of a line. */
function globalRules(file) {
  const text = readFileSync(`src/${file}`, 'utf8')
  const sheets = file.endsWith('.css') ? [text] : (text.match(/(?<=<style>)[^]*?(?=<\/style>)/g) ?? [])
  return sheets.flatMap((sheet) => sheet.match(/^\S.*\{$/gm) ?? []).map((rule) => `${file}: ${rule}`)
}

test('every style is scoped or in a named layer', () => {
  const rules = files.flatMap(globalRules)
  expect(rules).toContainEqual(expect.stringContaining('base.css: @layer base {'))
  expect(rules.filter((rule) => !/: @layer (base|ui|shell|game) \{$/.test(rule))).toEqual([])
})
