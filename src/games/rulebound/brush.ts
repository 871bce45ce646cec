import { shallowRef } from 'vue'
import type { Brush } from '#machines/rulebound/editor.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'

// The editor's tools outlast its screen, so that they are still in hand after a test.
export const brush = shallowRef<Brush>(WORDS.findIndex(({ name }) => name === 'WALL'))
export const stacks = shallowRef(false)
