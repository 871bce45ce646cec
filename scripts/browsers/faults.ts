/**
 * Runs in the page, and describes what is wrong with the layout of the uppermost dialog or menu, or else of the whole
 * page. It looks at text, controls and pictures. Each must be inside the window, uncut, inside the box that is drawn
 * around it, and clear of the others. What can be scrolled into view counts as being in view.
 */
export function findLayoutFaults({ hasLongNames = false } = {}): string[] {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=option]'
  const PICTURES = 'svg, canvas, img'
  /** These are hidden on purpose, or are meant to reach past their boxes. A sheet or a bar may cover the title. */
  const IGNORED = '.unseen, .confetti, .stage:has([role=dialog], .banner) > .brand'
  /** These lie over other things on purpose. */
  const OVERLAYS = [
    '.board-labels, .small-boards, .tile .note',
    '.offline-note, .placard, .hole kbd, .misses, .puzzle-message',
    '.viz .legend, .request-status.pinned',
  ].join()
  /** These may be scrolled sideways. */
  const WIDE = '.move-list, .reactions, .scrolls, .viz [data-scrolls]'
  /** These show as much as fits of something that has no end: a value, or a line of play. */
  const PREVIEWS = '.viz .row, .viz .entry *, .banner p, .best-moves .clip'
  /** Engines round differently. */
  const SLACK = 1.5

  interface Box {
    left: number
    top: number
    right: number
    bottom: number
  }

  interface Thing {
    kind: 'text' | 'control' | 'picture'
    /** For text, the element that holds it. */
    element: Element
    box: Box
    text?: Node
  }

  const { scrollWidth, scrollHeight } = document.documentElement
  // In a small window the statechart is below the game, and the page scrolls to it.
  const height = document.querySelector('.stage ~ .chart-panel') ? scrollHeight : innerHeight
  const page = { left: 0, top: -scrollY, right: innerWidth, bottom: height - scrollY }
  const faults = new Set<string>()
  const root = [...document.querySelectorAll('dialog[open], [role=menu]')].at(-1) ?? document.body

  function name(element: Element): string {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 24)
    const owner = element.closest('[class]:not([class=""])')
    const place = owner === element ? '' : ' '
    const selector = `${place && element.localName + ' in '}.${[...(owner?.classList ?? [])].join('.')}`
    return words ? `${selector} "${words}"` : selector
  }

  const isShown = (element: Element): boolean =>
    element.checkVisibility({
      opacityProperty: true,
      visibilityProperty: true,
      contentVisibilityAuto: true,
    }) && !element.closest(IGNORED)

  /** A line's box has room for accents above and below. Only its middle is sure to hold ink. */
  function listLines(text: Node, element: Element): Box[] {
    const range = document.createRange()
    range.selectNodeContents(text)
    const ink = 0.6 * parseFloat(getComputedStyle(element).fontSize)
    return Array.from(range.getClientRects(), ({ left, top, right, bottom, height }) => {
      const spare = Math.max(0, height - ink) / 2
      return { left, right, top: top + spare, bottom: bottom - spare }
    })
  }

  function listThings(): Thing[] {
    const things: Thing[] = []
    for (const element of root.querySelectorAll(`${CONTROLS}, ${PICTURES}`))
      if (!element.parentElement?.closest('svg'))
        things.push({
          kind: element.matches(CONTROLS) ? 'control' : 'picture',
          element,
          box: element.getBoundingClientRect(),
        })
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement
      if (element && text.textContent?.trim() && !element.closest('svg, select, textarea'))
        for (const box of listLines(text, element)) things.push({ kind: 'text', element, box, text })
    }
    return things.filter(({ element, box }) => box.right - box.left > SLACK && isShown(element))
  }

  const passes = (box: Box, frame: Box): boolean =>
    Math.max(frame.left - box.left, frame.top - box.top, box.right - frame.right, box.bottom - frame.bottom) >
    SLACK
  const hasArea = ({ left, top, right, bottom }: Box): boolean => right - left > SLACK && bottom - top > SLACK
  const intersect = (one: Box, other: Box): Box => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  })

  function isPainted(element: Element): boolean {
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none'
  }

  /** The next box out that can cut an element off. */
  function findContainer(element: Element): Element | null {
    const { position } = getComputedStyle(element)
    if (element === root || position === 'fixed') return null
    return position === 'absolute' && element instanceof HTMLElement
      ? element.offsetParent
      : element.parentElement
  }

  /** Follows a thing out through the boxes around it, and returns the part of it that is in view. */
  function checkFrames({ kind, element, box }: Thing): Box {
    // A badge is put on the edge of its box on purpose.
    let isBadge = false
    for (let part: Element | null = element; part && part !== document.body; part = findContainer(part)) {
      const style = getComputedStyle(part)
      const frame = part.getBoundingClientRect()
      const isFrame = (kind === 'text' || part !== element) && !/^(inline|contents)$/.test(style.display)
      if (isFrame && passes(box, frame)) {
        if (/auto|scroll/.test(style.overflowY)) {
          if (style.flexDirection !== 'column-reverse' && box.top + part.scrollTop < frame.top - SLACK)
            faults.add(`${name(element)} cannot be scrolled to`)
        } else if (style.overflow !== 'visible') {
          // A box with no area hides its words from all but screen readers.
          if (hasArea(frame) && style.textOverflow !== 'ellipsis')
            faults.add(`${name(element)} is cut off by ${name(part)}`)
        } else if (isPainted(part) && !isBadge) faults.add(`${name(element)} overflows ${name(part)}`)
        if (style.overflow !== 'visible') box = intersect(box, frame)
      }
      if (!hasArea(box)) return box
      isBadge ||= style.position === 'absolute'
    }
    if (passes(box, page)) faults.add(`${name(element)} is outside the window`)
    return box
  }

  /** The box of a dot or a straight line leaves its stroke out, so the stroke is looked for on the frame's edges. */
  function strokeReaches(shape: Element, { left: x, top: y }: Box, frame: Box): boolean {
    if (!(shape instanceof SVGGeometryElement)) return false
    const toShape = shape.getScreenCTM()?.inverse()
    return [
      new DOMPoint(frame.left, y),
      new DOMPoint(frame.right, y),
      new DOMPoint(x, frame.top),
      new DOMPoint(x, frame.bottom),
    ].some((point) => shape.isPointInStroke(point.matrixTransform(toShape)))
  }

  /** A drawing may lean out of its box, but not by more than the box's own size. */
  function checkDrawing({ element, box }: Thing): void {
    if (getComputedStyle(element).overflow !== 'visible') return
    const reach = Math.min(box.right - box.left, box.bottom - box.top)
    const frame = {
      left: box.left - reach,
      top: box.top - reach,
      right: box.right + reach,
      bottom: box.bottom + reach,
    }
    for (const shape of element.querySelectorAll(':not(g, svg, defs *)')) {
      const drawn = shape.getBoundingClientRect()
      if (isShown(shape) && (hasArea(drawn) ? passes(drawn, frame) : strokeReaches(shape, drawn, frame)))
        faults.add(`${name(shape)} is drawn outside ${name(element)}`)
    }
  }

  /** A control with no face may reach over its neighbours, and a picture may be laid behind them. */
  function takesUpRoom({ kind, element }: Thing): boolean {
    if (kind === 'control') return isPainted(element)
    return kind === 'text' || getComputedStyle(element).position === 'static'
  }

  /** A column that is too narrow for its words breaks them. Code and addresses may be broken anywhere. */
  function checkWords(text: Node, element: Element): void {
    if (element.closest('code, .viz') || getComputedStyle(element).hyphens === 'auto') return
    const range = document.createRange()
    for (const { 0: word, index } of text.textContent?.matchAll(
      /(?<!\S)(?:\p{sc=Latin}+|\p{sc=Arabic}+)/gu,
    ) ?? []) {
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      const tops = [...range.getClientRects()].filter(hasArea).map(({ top }) => top)
      if (Math.max(...tops) - Math.min(...tops) > SLACK)
        faults.add(`${name(element)} has "${word}" broken in two`)
    }
  }

  /** The width that an element's words need. Those of a select are its chosen option's. */
  function measureWords(element: Element): number {
    const range = document.createRange()
    range.selectNodeContents(element)
    if (!(element instanceof HTMLSelectElement)) return range.getBoundingClientRect().width
    const ruler = document.createElement('canvas').getContext('2d')
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element)
    if (ruler) ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`
    return ruler?.measureText(element.selectedOptions[0]?.text ?? '').width ?? 0
  }

  /** An ellipsis takes whole letters away for a fraction of a pixel, so there is no slack here. */
  function checkEllipsis(element: Element): void {
    const { textOverflow, paddingLeft, paddingRight } = getComputedStyle(element)
    if (textOverflow !== 'ellipsis' || element.matches(PREVIEWS) || !isShown(element)) return
    const room = element.getBoundingClientRect().width - parseFloat(paddingLeft) - parseFloat(paddingRight)
    if (room > SLACK && measureWords(element) > room + 0.05) faults.add(`${name(element)} is shortened`)
  }

  function checkOverlap(one: Thing, other: Thing): void {
    if (!hasArea(intersect(one.box, other.box))) return
    if (one.element.contains(other.element) || other.element.contains(one.element)) return
    if (one.kind === 'picture' && other.kind === 'picture') return
    if (one.element.closest(OVERLAYS) !== other.element.closest(OVERLAYS)) return
    faults.add(`${name(one.element)} and ${name(other.element)} overlap`)
  }

  if (scrollWidth > innerWidth || scrollHeight > height) faults.add('the page scrolls')

  for (const part of root.querySelectorAll(`:not(${WIDE}, textarea)`))
    if (part.scrollWidth > part.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(part).overflowX))
      faults.add(`${name(part)} scrolls sideways`)

  const things = listThings()
  if (!hasLongNames) {
    for (const { text, element } of things) if (text) checkWords(text, element)
    for (const element of root.querySelectorAll('*')) checkEllipsis(element)
  }
  for (const thing of things) if (thing.element.matches('svg')) checkDrawing(thing)
  for (const board of root.querySelectorAll('.board'))
    if (isShown(board) && passes(board.getBoundingClientRect(), page))
      faults.add('the board is not all in the window')
  const inView = things
    .map((thing) => ({ ...thing, box: checkFrames(thing) }))
    .filter(({ kind, element, box }) => hasArea(box) && takesUpRoom({ kind, element, box }))
  for (const [index, one] of inView.entries())
    for (const other of inView.slice(index + 1)) checkOverlap(one, other)
  return [...faults]
}
