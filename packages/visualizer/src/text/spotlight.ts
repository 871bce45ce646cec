import { defineText } from './define.ts'

export const t = defineText('spotlight', {
  search: {
    hit: 'State {position} of {count}: {path}',
    none: 'No state matches.',
    previous: 'Previous match (Shift+Enter)',
    next: 'Next match (Enter)',
    listed: 'match',
  },
  focus: {
    button: 'Focus',
    on: 'Focus on {path} and its neighbours',
    showing: '{path} and its neighbours',
    leave: 'Show the whole chart',
  },
  findings: { title: 'Findings', count: 'Findings: {count}', close: 'Close the findings' },
})
