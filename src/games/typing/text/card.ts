import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('typingCard', {
  title: 'Typing',
  blurb: 'Type the words before they land.',
})
