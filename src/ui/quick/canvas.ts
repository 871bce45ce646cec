import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, watchPostEffect, type Ref } from 'vue'

/**
 * Keeps a square canvas at one pixel for each of the screen's, and repaints it when its size or anything
 * reactive in `paint` changes. `paint` works in units from 0 to 100.
 */
export function useCanvas(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  paint: (pen: CanvasRenderingContext2D) => void,
): void {
  const { width } = useElementSize(canvas)
  const { pixelRatio } = useDevicePixelRatio()
  const pixels = computed(() => Math.round(Math.round(width.value) * pixelRatio.value))

  function repaint(): void {
    const pen = canvas.value?.getContext('2d')
    if (!pen) return
    pen.canvas.width = pen.canvas.height = pixels.value
    pen.scale(pixels.value / 100, pixels.value / 100)
    pen.lineCap = pen.lineJoin = 'round'
    paint(pen)
  }

  watchPostEffect(repaint)
  // Text that was painted before its font arrived has to be painted again.
  void document.fonts.ready.then(repaint)
}
