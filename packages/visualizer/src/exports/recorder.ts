// `crosshatch-visualizer/recorder` is small and has no screen, so a page can record from its start and load the panel later.
export { createRecorder, findMoment, LOG_LIMIT, type Moment, type Recorder } from '../log/recorder.ts'
