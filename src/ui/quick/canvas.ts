import { onMounted, onUnmounted, shallowRef, triggerRef, watchPostEffect, type Ref } from 'vue'

/**
 * Keeps a square canvas at one pixel for each of the screen's, and repaints it when its size or anything
 * reactive in `paint` changes. `paint` works in units from 0 to 100.
 */
export function useCanvas(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  paint: (pen: CanvasRenderingContext2D) => void,
): void {
  const pixels = shallowRef(0)
  function measure(): void {
    pixels.value = Math.round((canvas.value?.clientWidth ?? 0) * devicePixelRatio)
  }
  const observer = new ResizeObserver(measure)

  /** Moving to another screen, or zooming, changes the density without changing the size. */
  let density: MediaQueryList | undefined
  function followDensity(): void {
    density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    density.addEventListener('change', followDensity, { once: true })
    measure()
  }

  onMounted(() => {
    if (canvas.value) observer.observe(canvas.value)
    followDensity()
    // Text that was painted before its font arrived has to be painted again.
    void document.fonts.ready.then(() => triggerRef(pixels))
  })
  onUnmounted(() => {
    observer.disconnect()
    density?.removeEventListener('change', followDensity)
  })

  watchPostEffect(() => {
    const pen = canvas.value?.getContext('2d')
    if (!pen) return
    pen.canvas.width = pen.canvas.height = pixels.value
    pen.scale(pixels.value / 100, pixels.value / 100)
    pen.lineCap = pen.lineJoin = 'round'
    paint(pen)
  })
}
