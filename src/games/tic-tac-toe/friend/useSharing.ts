import { shallowRef, type Ref } from 'vue'

interface Sharing {
  /** How the last attempt to copy went. */
  outcome: Readonly<Ref<'copied' | 'copyByHand' | undefined>>
  copy: () => Promise<void>
  /** Opens the system's share sheet. It is undefined where there is none. */
  share: (() => Promise<void>) | undefined
}

/** Hands on the link, or other text, that a box holds. */
export function useSharing(
  box: Readonly<Ref<HTMLInputElement | HTMLTextAreaElement | null>>,
  kind: 'url' | 'text' = 'url',
): Sharing {
  const outcome = shallowRef<'copied' | 'copyByHand'>()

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
      await navigator.share({ [kind]: box.value?.value })
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError'
      if (!wasDismissed) await copy()
    }
  }

  return { outcome, copy, share: 'share' in navigator ? share : undefined }
}
