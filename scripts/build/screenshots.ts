const WIDE = { formFactor: 'wide', viewport: { width: 1280, height: 720 }, scale: 1 } as const
const NARROW = { formFactor: 'narrow', viewport: { width: 390, height: 780 }, scale: 1.5 } as const

const SCENES = [
  { scene: 'win', label: 'A game of tic-tac-toe that X has just won' },
  { scene: 'ultimate', label: 'Ultimate tic-tac-toe, with nine boards in one' },
  { scene: 'games', label: 'The other games to choose from' },
] as const

export type Scene = (typeof SCENES)[number]['scene']

/** The pictures in a browser's install dialog. `npm run screenshot` takes them, and the manifest lists them. */
export const SCREENSHOTS = [WIDE, NARROW].flatMap((form) =>
  SCENES.map((scene) => ({ ...form, ...scene, src: `screenshots/${scene.scene}-${form.formFactor}.jpg` })),
)

export const manifestScreenshots = SCREENSHOTS.map(({ src, label, formFactor, viewport, scale }) => ({
  src,
  label,
  type: 'image/jpeg',
  form_factor: formFactor,
  sizes: `${viewport.width * scale}x${viewport.height * scale}`,
}))
