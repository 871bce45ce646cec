import { defineMessages } from './i18n.ts'

export const t = defineMessages('visualizerOld', {
  title: 'Statechart',
  close: 'Close the panel',
  crashed: 'The statechart panel sent it a CRASH event.',
  chart: { label: 'Chart', game: 'Game', seat: 'Seat {mark}', coach: 'Coach', app: 'App' },
  form: { label: 'Form', diagram: 'Diagram', list: 'List' },
  diagram: {
    label: 'Diagram. Arrow keys pan; plus and minus zoom.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit',
    download: 'Download as SVG',
  },
  states: {
    label: 'States',
    initial: '(initial)',
    final: '(final)',
    parallel: '(parallel)',
    active: '(active)',
  },
  events: {
    label: 'Possible events',
    title: 'Send an event',
    practice: 'A game played from here does not count in statistics.',
  },
  context: { title: 'Context', after: 'Context after {event}', hidden: '(hidden)' },
  log: { title: 'Log', opened: '(opened)', backToNow: 'Back to now' },
})
