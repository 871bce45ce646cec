/** Runs in the page before the app, and gives the crawler its eyes as `window.crawl`. */
export function addCrawlTools() {
  const BUTTONS =
    'button, a[href^="#"], summary, [role=button], [role=option], [type=checkbox], [type=radio], [role=switch]'

  /** Where many buttons do one job, one of each kind stands for the rest. The rows of any list are treated alike. */
  const KINDS = {
    'an aimed square': '[data-square].aimed',
    'an empty square': '[data-square][data-mark=""]:not(.shut)',
    'a taken square': '[data-square]',
    'the setup button': '.game-setup',
    'a mole': '[data-mole]',
    'a letter': '[role=option]',
    'a day': '[data-day]',
    'a brush': '[name=brush]',
    'an answer': '[data-key]',
    'an event': '.offers button',
    'a name in the panel': ':is(.source-view, .calls, .list) button',
    'a word of the chart': '.drawn-button.word',
    'a part of the chart': '.drawn-button',
  }

  const nameOf = (element) =>
    (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).replace(/\s+/g, ' ').trim()

  function findKind(button) {
    const kind = Object.keys(KINDS).find((each) => button.matches(KINDS[each]))
    const row = button.closest('li, tr')
    if (kind || !row) return kind ?? nameOf(button).replace(/\d+/g, 'N')
    const place = [...row.querySelectorAll(BUTTONS)].indexOf(button) + 1
    return `${button.localName} ${Math.min(place, 3)} of a row`
  }

  /** A button is told from its namesakes by the dialog and the part of the page that it is in. */
  function describe(button) {
    const dialog = button.closest('dialog, [role=dialog]')
    const title = dialog?.ariaLabel ?? dialog?.querySelector('h2').textContent.replace(/\d+/g, 'N')
    const part = button.parentElement.closest('[class]:not(li, label)').classList[0]
    return [title, part, findKind(button)].filter(Boolean).join(' > ')
  }

  /** A radio button may be hidden behind its label. */
  const faceOf = (button) => button.closest('label') ?? button

  function listUsable() {
    const root = [...document.querySelectorAll('dialog[open], [role=menu]')].at(-1) ?? document.body
    return [...root.querySelectorAll(BUTTONS)].filter(
      (button) =>
        faceOf(button).checkVisibility({ visibilityProperty: true }) &&
        !button.closest('[inert], :disabled, [aria-disabled=true]'),
    )
  }

  function describeControl(control) {
    const states = ['aria-checked', 'aria-current', 'aria-disabled', 'aria-expanded', 'aria-pressed']
    const values = [...states.map((name) => control.getAttribute(name)), control.checked, control.value]
    return [nameOf(control), ...values].join()
  }

  let aimedAt
  window.crawl = {
    list: (ignored) =>
      listUsable()
        .filter((button) => !button.closest(ignored))
        .map(describe),

    /** Scrolls to a button, and returns the point at which to click it. There is none if something covers it. */
    aim(description) {
      for (const button of listUsable().filter((each) => describe(each) === description)) {
        const face = faceOf(button)
        if (face instanceof HTMLElement) face.scrollIntoView({ block: 'nearest', behavior: 'instant' })
        const { left, top, width, height } = face.getBoundingClientRect()
        const [x, y] = [left + width / 2, top + height / 2]
        if (!face.contains(document.elementFromPoint(x, y))) continue
        aimedAt = button
        return { x, y }
      }
    },

    /** What the button that was aimed at is now, if it is still at the point and asks for repeated clicks. */
    findRepeating: ({ x, y }) =>
      document.elementFromPoint(x, y).closest('[data-repeats]') === aimedAt ? findKind(aimedAt) : undefined,

    /** All that a click could have changed. */
    observe: () => ({
      address: location.hash,
      states: document.documentElement.dataset.state,
      text: document.body.textContent,
      controls: [...document.querySelectorAll(`${BUTTONS}, input, select, textarea`)].map(describeControl),
      focus: document.activeElement === document.body ? '' : nameOf(document.activeElement),
      workBegun: window.work.begun,
    }),
  }
}
