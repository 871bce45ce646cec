import { defineText } from './define.ts'

export const t = defineText('source', {
  kind: { state: 'State', transition: 'Transition', guard: 'Guard', action: 'Action', actor: 'Actor' },
  role: {
    from: 'From',
    to: 'To',
    guard: 'Only if',
    actions: 'Does',
    entry: 'On entry',
    exit: 'On exit',
    invokes: 'Runs',
    usedBy: 'Used by',
  },
  code: 'Source code',
  openInEditor: 'Open in editor',
  editorFailed: 'The development server did not open the file.',
  loading: 'Loading the source…',
  missing: 'No source was found for this part.',
  fromRunningMachine: 'This code was read from the running machine, so it has no file or line.',
})
