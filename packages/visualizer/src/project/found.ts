import type { SavedChart } from '../recorder/track.ts'

/** A file, as its path from the working folder, and a line in it, counted from 1. */
export interface Location {
  file: string
  line: number
}

/** A stand-in for something missing has reached a chart's structure, so the chart may not be the real one. */
export interface StandIn extends Location {
  /** Such as `EVENTS.SAVE, from the missing module "@app/events"`. */
  what: string
  /** The path of the state that it is in. */
  state: string
}

/** A target or an initial state that does not exist. XState refuses such a machine, so its chart is read without it. */
export interface BrokenTarget extends Location {
  /** The path of the state that names it. */
  state: string
  target: string
}

/** A machine in a project, as plain data. Its location is that of `createMachine`, and its sources have files and lines. */
export interface FoundMachine extends SavedChart, Location {
  id: string
  /** The names by which it, or the function that makes it, is exported or declared. */
  names: string[]
  /** What a file does with it. This is only looked for when `FindOptions.entry` is set. */
  role?: 'exported' | 'started'
  standIns: StandIn[]
  brokenTargets: BrokenTarget[]
  /** If a function's arguments shape the chart, the paths of its own states. Other arguments may lead to any of them. */
  openStates?: string[]
}

/** A place that seems to make a machine, which could not be read. */
export interface Failure extends Location {
  reason: string
}

/** What `findMachines(paths)` in ./find.ts resolves to. */
export interface Project {
  /** In the order of their files and lines. */
  machines: FoundMachine[]
  failures: Failure[]
  /** Every file that was run, as an absolute path. A change to any of them can change a chart. */
  files: string[]
  /** The test files that call `createMachine` and were passed over, as paths from the working folder. */
  skippedTests: string[]
}

export interface FindOptions {
  /** The folder from which paths are read and written. It is the process's own by default. */
  cwd?: string
  /** If `cwd` is a copy of a folder, this is the original, whose installed packages are used. */
  installedIn?: string
  /** Also reads the machines that the files export or start, wherever those are made. `name` is an export to read. */
  entry?: { name?: string }
}
