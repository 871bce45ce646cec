import { defineMessages } from './i18n.ts'

/** How each browser installs the app when it has no prompt to show. */
export const t = defineMessages('install', {
  title: 'Install Crosshatch',
  ios: {
    intro: 'Add it to your Home Screen, and it opens like any other app, even offline.',
    first: 'Tap the Share button. If you cannot see it, open the browser’s menu first.',
    second: 'Scroll down, choose Add to Home Screen, and tap Add.',
    note: 'The app starts with no scores. To bring yours, export a backup from Statistics here, and import it there.',
  },
  macSafari: {
    intro: 'Add it to your Dock, and it opens in its own window, even offline.',
    first: 'Open Safari’s File menu.',
    second: 'Choose Add to Dock, and click Add. This needs macOS 14 or later.',
    note: 'The app starts with no scores. To bring yours, export a backup from Statistics here, and import it there.',
  },
  androidFirefox: {
    intro: 'Add it to your Home screen, and it opens like any other app, even offline.',
    first: 'Open Firefox’s menu, the three dots.',
    second: 'Choose Add app to Home screen. It may be under More, or be called Install.',
    note: 'Your scores come with you.',
  },
  windowsFirefox: {
    intro: 'Add it to your taskbar, and it opens in its own window, even offline.',
    first: 'Look at the end of Firefox’s address bar.',
    second: 'Click Add tab to taskbar. This needs Firefox 143 or later.',
    note: 'If the button is not there, bookmark this page, or install it from Chrome or Edge.',
  },
  firefox: {
    intro: 'Firefox does not usually install apps on this kind of computer, but another browser can.',
    first: 'Open this address in Chrome or Edge, or in Safari on a Mac.',
    second: 'Choose Install app in Crosshatch’s Settings there.',
    note: 'Or bookmark this page, which works offline in Firefox too.',
  },
  insecure: {
    intro:
      'Browsers install an app, and keep it for offline play, only from a secure address. This one is not.',
    first: 'Ask whoever runs this site for an address that begins with https.',
    second: 'Open it, and choose Install app in Crosshatch’s Settings there.',
    note: 'Until then, you can bookmark this page and play while you are connected.',
  },
  other: {
    intro: 'Install it, and it opens like any other app, even offline.',
    first: 'Open the browser’s own menu.',
    second:
      'Choose Install or Add to Home screen. On a computer it may be under Cast, save and share, or Apps.',
    note: 'If neither is there, the app may be installed already, or this may be a private window.',
  },
})
