/** sessionStorage, which lasts as long as the tab. It throws where site data is blocked, and then keeps nothing. */
export const tabStorage = {
  get(name: string): string | null {
    try {
      return sessionStorage.getItem(`crosshatch/${name}`)
    } catch {
      return null
    }
  },
  set(name: string, value: string): void {
    try {
      sessionStorage.setItem(`crosshatch/${name}`, value)
    } catch {
      // With site data blocked there is no saved game to come back to either.
    }
  },
}
