/** The build replaces this with the styles of every component (build/embed.ts). */
declare const __PANEL_STYLES__: string

/** An important rule inside a shadow root beats the page's, and so nothing is inherited from the page. */
const RESET = `
  :host { all: initial !important; display: contents !important; direction: ltr !important }
  :host::before, :host::after { display: none !important }`

/** Events that would otherwise reach the page's shortcuts, or count as a click outside one of its menus. */
const PRIVATE_EVENTS = [
  'keydown',
  'keypress',
  'keyup',
  'input',
  'copy',
  'cut',
  'paste',
  'pointerdown',
  'mousedown',
  'click',
]

interface Island {
  root: HTMLElement
  /** This resolves once the island is in the page, which a script in the head has to wait for. */
  ready: Promise<void>
  remove: () => void
}

/** Makes a part of the page that styles and keys neither enter nor leave, in a container or at the end of the body. */
export function createIsland(container?: Element): Island {
  const element = document.createElement('crosshatch-visualizer')
  const shadow = element.attachShadow({ mode: 'open' })
  // A constructed sheet is allowed where a content security policy forbids inline styles.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(RESET + __PANEL_STYLES__)
  shadow.adoptedStyleSheets = [sheet]
  for (const type of PRIVATE_EVENTS) shadow.addEventListener(type, (event) => event.stopPropagation())
  const root = shadow.appendChild(document.createElement('div'))
  // In the top layer, a docked panel is fixed to the window even if the body is transformed or clipped.
  const isRaised = !container && typeof root.showPopover === 'function'
  if (isRaised) root.popover = 'manual'
  root.style.cssText = isRaised ? 'all: unset; position: fixed' : 'display: contents'

  let arrive: () => void
  const ready = new Promise<void>((resolve) => (arrive = resolve))
  // A page that renders into its body, or replaces it, takes the island out, so it is put back.
  const observer = new MutationObserver(attach)
  function attach(): void {
    const parent: Element | null = container ?? document.body
    if (!parent || element.parentNode === parent) return
    parent.append(element)
    if (isRaised) root.showPopover()
    if (!container) observer.observe(parent, { childList: true })
    arrive()
  }
  observer.observe(document.documentElement, { childList: true })
  attach()

  return {
    root,
    ready,
    remove() {
      observer.disconnect()
      element.remove()
    },
  }
}
