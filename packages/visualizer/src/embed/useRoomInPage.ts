import { watchEffect } from 'vue'

/** In such a window the dock is under the page. `.docked` in EmbeddedPanel.vue has the same condition. */
export const IS_UPRIGHT = '(width < 720px) and (orientation: portrait)'

/** The dock's width beside the page and its height under it, as CSS lengths. */
export interface DockLengths {
  width: string
  height: string
}

const roomFor = ({ width, height }: DockLengths): string => `
  @media not (${IS_UPRIGHT}) {
    html { width: auto !important; margin-right: ${width} !important }
  }
  @media ${IS_UPRIGHT} {
    html { padding-bottom: ${height} !important; scroll-padding-bottom: ${height} }
  }`

/** While the panel is docked, the page is laid out beside or above it, so that none of the page is out of reach. */
export function useRoomInPage(isNeeded: () => boolean, lengths: () => DockLengths): void {
  const sheet = new CSSStyleSheet()
  watchEffect(() => sheet.replaceSync(roomFor(lengths())))
  watchEffect((onCleanup) => {
    if (!isNeeded()) return
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
    onCleanup(
      () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet)),
    )
  })
}
