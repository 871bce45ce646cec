// Vite runs this file, for the sake of `import.meta.glob`.
import { StateMachine, type AnyStateMachine } from 'xstate'

const texts = import.meta.glob<string>('../../machines/**/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const modules = import.meta.glob<Record<string, unknown>>('../../machines/**/*.ts')

const loaded = await Promise.all(
  Object.entries(modules)
    .filter(([file]) => texts[file]?.includes('createMachine('))
    .map(([, load]) => load()),
)

/** Every machine that a file under machines/ creates and exports. */
export const machines = loaded
  .flatMap((module) => Object.values(module))
  .filter((value): value is AnyStateMachine => value instanceof StateMachine)
