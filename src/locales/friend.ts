import { defineMessages } from './i18n.ts'

/** The words for playing a friend on another device. */
export const t = defineMessages('friend', {
  share: {
    copy: 'Copy',
    share: 'Share',
    qrCode: 'The link as a QR code',
    scan: 'Send the link, or let your friend scan it.',
  },
})
