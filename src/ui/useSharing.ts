import { useShare } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'

interface Sharing {
  /** How the last attempt to copy went. */
  outcome: Ref<'copied' | 'copyByHand' | undefined>
  copy: () => Promise<void>
  /** Opens the system's share sheet. It is undefined where there is none. */
  share: (() => Promise<void>) | undefined
}

/**
 * Copies or shares the link, or other text, that a box holds. VueUse's `useClipboard` does not suit: on plain http it
 * copies from a box that a modal dialog makes inert, and it reports success whatever happened.
 */
export function useSharing(
  box: Readonly<Ref<HTMLInputElement | HTMLTextAreaElement | null>>,
  kind: 'url' | 'text' = 'url',
): Sharing {
  const outcome = shallowRef<'copied' | 'copyByHand'>()
  const shareSheet = useShare()

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(box.value?.value ?? '')
      outcome.value = 'copied'
    } catch {
      // Plain http has no clipboard, but the older command still copies a selection there.
      box.value?.focus()
      box.value?.select()
      outcome.value = document.execCommand('copy') ? 'copied' : 'copyByHand'
    }
  }

  async function share(): Promise<void> {
    try {
      await shareSheet.share({ [kind]: box.value?.value })
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError'
      if (!wasDismissed) await copy()
    }
  }

  return { outcome, copy, share: shareSheet.isSupported.value ? share : undefined }
}
