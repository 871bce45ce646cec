import { defineText } from './define.ts'

export const t = defineText('values', {
  getter: '(getter)',
  runGetter: 'Run the getter',
  runGetterNamed: 'Run the getter {name}',
  threw: 'The getter threw',
  unreadable: '(cannot be read)',
  length: '({count} characters)',
  moreText: 'Show more ({count} characters left)',
})
