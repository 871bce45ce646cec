interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** Calls back when the browser offers to install the app. Returns the way to show its prompt. */
export function watchInstall(onOffered: () => void): () => void {
  let offer: InstallPrompt | undefined
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    offer = event as InstallPrompt
    onOffered()
  })
  // The prompt is refused once the app has been installed some other way.
  return () => void offer?.prompt().catch(() => undefined)
}
