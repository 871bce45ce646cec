/** What a thrown value says about itself. */
export const errorMessage = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message || thrown.name : String(thrown)
