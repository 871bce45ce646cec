import { defineMessages } from './i18n.ts'

export const t = defineMessages('settings', {
  theme: { label: 'Theme', system: 'Auto', light: 'Light', dark: 'Dark' },
  sound: 'Sound',
  language: {
    label: 'Language',
    automatic: 'Same as the browser',
    note: 'The translations were written by a language model, and may have mistakes.',
  },
  install: {
    label: 'Install app',
    offered: 'It then opens like any other app, even offline.',
    byHand: 'See how to install it from this browser.',
    installed: 'Crosshatch is already installed on this device.',
  },
  update: { label: 'Update now', note: 'A new version is ready. Your scores are kept.' },
})
