/** Reads a note that lasts as long as this tab, reloads included; with a value, writes it first. */
export function tabNote(name: string, value?: string): string | null {
  try {
    if (value !== undefined) sessionStorage.setItem(`crosshatch/${name}`, value)
    return sessionStorage.getItem(`crosshatch/${name}`)
  } catch {
    // With site data blocked there is nothing to come back to either.
    return null
  }
}
