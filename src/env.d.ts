/** Filled from package.json by vite.config.ts. */
declare const __ABOUT__: Record<'name' | 'version' | 'description' | 'author' | 'license', string>

/** Made by scripts/build/words.ts. */
declare module 'virtual:words' {
  const lists: import('#machines/core/words.ts').WordLists
  export default lists
}
