import { onMounted, onUnmounted } from 'vue'

/** Listens on the window while the calling component is mounted. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = false,
): void {
  onMounted(() => addEventListener(type, listener, capture))
  onUnmounted(() => removeEventListener(type, listener, capture))
}
