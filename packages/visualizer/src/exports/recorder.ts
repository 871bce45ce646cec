// `crosshatch-visualizer/recorder` is small and has no screen, so a page can record from its start and load the panel later.
export { createRecorder, LOG_LIMIT, type Recorder, type RecorderOptions } from '../recorder/recorder.ts'
export { findMoment, type ActorSnapshot, type Moment, type Recording, type Track } from '../recorder/track.ts'
