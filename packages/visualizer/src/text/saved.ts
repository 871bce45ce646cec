import { defineText } from './define.ts'

export const t = defineText('saved', {
  save: 'Save recording',
  open: 'Open recording',
  notSaved: 'The recording could not be saved: {cause}',
  dismiss: 'Dismiss',
})
