import { watchEffect } from 'vue'

/** These sizes are those of `.docked` in EmbeddedPanel.vue. */
const ROOM = `
  @media (width >= 720px) or (orientation: landscape) {
    html { width: auto !important; margin-right: clamp(360px, 42vw, 720px) !important }
  }
  @media (width < 720px) and (orientation: portrait) {
    html { padding-bottom: 60dvh !important; scroll-padding-bottom: 60dvh }
  }`

/** While the panel is docked, the page is laid out beside or above it, so that none of the page is out of reach. */
export function useRoomInPage(isNeeded: () => boolean): void {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(ROOM)
  watchEffect((onCleanup) => {
    if (!isNeeded()) return
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
    onCleanup(
      () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet)),
    )
  })
}
