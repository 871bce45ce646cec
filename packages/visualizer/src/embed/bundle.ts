// The page of `statechart open` is built into the same module as the panel, so that the package ships Vue and the
// layout engine once. It is no part of the package's types, and a bundler leaves it out.
export { showSimulator } from '../simulator/index.ts'
export * from './index.ts'
