import { formatLink } from '#machines/rulebound/files.ts'
import type { Route } from '../visitor.ts'

export const rulebound: Route = {
  async walk(visitor) {
    await visitor.open('#/rulebound')
    await visitor.look('level', '.garden')
    await visitor.click('Text')
    await visitor.look('text', '.puzzle textarea')
    await visitor.click('Picture')
    await visitor.open(
      `#/rulebound?${formatLink({ id: 'next-door', name: 'Next door', map: ['B12', 'F13', 'bf.'] })}`,
    )
    await visitor.click('Right')
    await visitor.look('won', 'html[data-state*=won]')
    for (const item of ['Words and keys', 'Share level', 'Statistics']) {
      await visitor.choose(item)
      await visitor.lookAtDialog(item.toLowerCase())
    }
    await visitor.click('Levels')
    await visitor.look('map', '.level-card')
    await visitor.click('New level')
    await visitor.look('editor', '[type=radio]')
  },
}
