import { onUnmounted, watch } from 'vue'

/** Pauses a timed game while a menu or dialog is open or the tab is hidden, and resumes it afterwards. */
export function usePause(send: (event: { type: 'PAUSE' | 'RESUME' }) => void, isActive: () => boolean): void {
  const tell = (): void => send({ type: isActive() && !document.hidden ? 'RESUME' : 'PAUSE' })
  watch(isActive, tell)
  document.addEventListener('visibilitychange', tell)
  onUnmounted(() => document.removeEventListener('visibilitychange', tell))
}
