/** Filled from package.json by vite.config.ts. */
declare const __ABOUT__: Record<'name' | 'version' | 'description' | 'author' | 'license', string>

/** Made by scripts/build/words.ts. */
declare module 'virtual:words' {
  const lists: import('#machines/core/words.ts').WordLists
  export default lists
}

/** Made by scripts/sources/plugin.ts. */
declare module 'virtual:sources' {
  const loaders: Map<
    string,
    () => Promise<{ default: Record<string, import('crosshatch-visualizer/panel').Source> }>
  >
  export default loaders
}
