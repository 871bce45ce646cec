import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readOwnEnglish } from '#scripts/catalogues.ts'

const sources = ['src', 'machines']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|vue)$/.test(file))
  .map((file) => readFileSync(file, 'utf8').replace(/defineMessages\('[^]*?\n\}\)/, ''))
  .join('\n')

const words = new Set([...sources.match(/\w+/g), ...sources.match(/[\w-]+/g)])

/** Keys that are put together, such as `level.${level}`, as patterns. */
const templates = [...sources.matchAll(/\b(?:t|content|game|table)\(\s*`([^`]+)`|`([a-z][\w.]+\$\{[^`]+)`/g)]
  .map(([, called, other]) => (called ?? other).split(/\$\{.*?\}/))
  .filter((parts) => parts.every((part) => /^[\w.-]*$/.test(part)))
  .map((parts) => parts.join('([\\w-]+)').replaceAll('.', '\\.'))
  .map((pattern) => new RegExp(`^${pattern}$`))

/** A key is used if the code has it whole, or has a template for it and every part that fills that template. */
function isUsed(key) {
  const name = key.slice(key.indexOf('.') + 1)
  if (sources.includes(`'${name}'`)) return true
  return templates.some((template) =>
    template
      .exec(name)
      ?.slice(1)
      .every((part) => words.has(part)),
  )
}

test('every English message is used', () => {
  expect(isUsed('common.nobody.says.this')).toBe(false)
  expect(Object.keys(readOwnEnglish()).filter((key) => !isUsed(key))).toEqual([])
})
