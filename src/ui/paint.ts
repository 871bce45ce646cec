import { shallowRef, watch, type Ref } from 'vue'

const waiting: (() => void)[] = []

/** Runs work once the next frame is on its way, so that it cannot delay what a click shows. */
export function afterPaint(work: () => void): void {
  waiting.push(work)
  if (waiting.length > 1) return
  // An observer makes its first report in a task that follows the next frame, and needs no timer to do so.
  const observer = new IntersectionObserver(() => {
    observer.disconnect()
    for (const each of waiting.splice(0)) each()
  })
  observer.observe(document.documentElement)
}

/** A value that changes just after the frame in which its source has, for what can follow a click rather than delay it. */
export function followAfterPaint<Value>(source: () => Value): Readonly<Ref<Value>> {
  const shown = shallowRef(source())
  watch(source, () => afterPaint(() => (shown.value = source())))
  return shown
}
