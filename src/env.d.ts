/** Filled from package.json by vite.config.ts. */
declare const __ABOUT__: Record<'name' | 'version' | 'description' | 'author' | 'license', string>
