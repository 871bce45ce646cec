export interface Conditions {
  /** The language that the browser asks for. */
  language: string
  isDark: boolean
  /** Caching the whole site is slow, and its note would appear on whichever screen happened to be open. */
  hasServiceWorker: boolean
  /** Long timers wait for the tour, so that a passing state can be looked at. */
  holdsTimers: boolean
}

declare global {
  interface Window {
    /** What has gone wrong since the tour last asked, and has left no trace in the layout. */
    mishaps: string[]
    /** The callbacks of the timers that are being held, by their ids. */
    heldTimers: Map<number, () => void>
  }
}

/** Runs in the page before the app. It makes every visit alike, and notes errors. */
export function prelude({ language, isDark, hasServiceWorker, holdsTimers }: Conditions): void {
  Object.defineProperty(navigator, 'languages', { value: [language] })
  if (!hasServiceWorker) Reflect.deleteProperty(Navigator.prototype, 'serviceWorker')
  // Only Chromium offers to install the app itself. Without the offer, it shows the steps as the others do.
  addEventListener('beforeinstallprompt', (offer) => offer.stopImmediatePropagation())
  if (isDark) addEventListener('load', () => (document.documentElement.style.colorScheme = 'dark'))

  // The app takes its ids and seeds from these. The sequence goes on after a reload, so that no id comes twice.
  const nextNumber = (): number =>
    (sessionStorage.tourSeed = (Number(sessionStorage.tourSeed ?? 1) * 48_271) % 2_147_483_647)
  Object.assign(crypto, { getRandomValues: (list: Uint32Array) => Object.assign(list, list.map(nextNumber)) })
  Math.random = () => nextNumber() / 2_147_483_647

  // It is always noon on a Monday, whose daily puzzle is a short one.
  const realNow = Date.now
  const shift = Number((sessionStorage.tourShift ??= new Date(2026, 11, 7, 12).getTime() - realNow()))
  Date.now = () => realNow() + shift
  window.Date = new Proxy(Date, {
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [Date.now()]) as Date,
  })

  window.heldTimers = new Map()
  const [setRealTimeout, clearRealTimeout] = [setTimeout, clearTimeout]
  if (holdsTimers)
    Object.assign(window, {
      setTimeout(callback: () => void, ms = 0) {
        // WebKit's driver limits each of its scripts to 30 s with this same function.
        if (ms < 200 || ms >= 30_000) return setRealTimeout(callback, ms)
        const id = Number(setRealTimeout(() => undefined))
        window.heldTimers.set(id, callback)
        return id
      },
      clearTimeout: (id: number) => window.heldTimers.delete(id) || clearRealTimeout(id),
    })

  window.mishaps = []
  // A resize observer that needs another frame is reported here too, but with no error.
  addEventListener(
    'error',
    ({ error, message }) => error !== null && window.mishaps.push(`the page threw "${message}"`),
  )
  addEventListener('unhandledrejection', ({ reason }) => window.mishaps.push(`the page threw "${reason}"`))
  addEventListener('securitypolicyviolation', ({ blockedURI }) =>
    window.mishaps.push(`the page’s policy blocked ${blockedURI}`),
  )

  // WebKit spaces a canvas's letters by whole pixels before it scales them, so enlarged text has gaps in it.
  const pen = CanvasRenderingContext2D.prototype
  // eslint-disable-next-line @typescript-eslint/unbound-method -- The proxy passes `this` on.
  pen.fillText = new Proxy(pen.fillText, {
    apply(fillText, self: CanvasRenderingContext2D, args) {
      const { a, b } = self.getTransform()
      if (Math.hypot(a, b) > 1.01 * devicePixelRatio) window.mishaps.push('a canvas enlarges its text')
      Reflect.apply(fillText, self, args)
    },
  })
}
