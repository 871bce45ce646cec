import { defineText } from './define.ts'

export const t = defineText('embed', {
  showing: 'This is the recording {name}, saved {time}. It is not live.',
  back: 'Back to live actors',
  notOpened: 'Cannot open {name}: {cause}.',
  open: 'Statechart',
  resize: 'Size of the panel',
  workerFailed:
    'The worker that lays out the chart did not start. If the page has a content security policy, it must allow worker-src blob:.',
})
