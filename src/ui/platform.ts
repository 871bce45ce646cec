export type Platform =
  'insecure' | 'ios' | 'macSafari' | 'androidFirefox' | 'windowsFirefox' | 'firefox' | 'other'

type Browser = Pick<Navigator, 'userAgent' | 'maxTouchPoints'>

/** Whose steps for installing apply. No feature tells where a browser keeps a menu item, so this reads its name. */
export function findPlatform({ userAgent, maxTouchPoints }: Browser, isSecure: boolean): Platform {
  const says = (word: string): boolean => userAgent.includes(word)
  if (!isSecure) return 'insecure'
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (says('iPhone') || says('iPad') || (says('Macintosh') && maxTouchPoints > 1)) return 'ios'
  if (says('Firefox')) {
    if (says('Android')) return 'androidFirefox'
    return says('Windows') ? 'windowsFirefox' : 'firefox'
  }
  return says('Macintosh') && !says('Chrome') ? 'macSafari' : 'other'
}

/** Whether the browser can install the app although it never offers to. */
export const installsFromMenu = (platform: Platform): boolean =>
  ['ios', 'macSafari', 'androidFirefox'].includes(platform)
