// `crosshatch-visualizer/sources` finds where each part of a chart is written, with any bundler or none.
export { markPlaces } from '../sources/mark.ts'
export { findProvided, type Provided } from '../sources/provided.ts'
export { findPlace, markedSources, readSource } from '../sources/read.ts'
export { notePlaces, type Place } from '../sources/registry.ts'
