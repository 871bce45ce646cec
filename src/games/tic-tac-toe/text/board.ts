import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('board', {
  sendsTo: 'sends {mark} to the {board} board',
  sendsAnywhere: 'lets {mark} play in any open board',
})
