import { defineText } from './define.ts'

export const t = defineText('simulator', {
  heading: 'Statechart simulator',
  machine: 'Machine',
  choice: '{name} – {file}:{line}',
  loading: 'Reading the project…',
  noMachines: 'No machine was found in {path}. One will show here as soon as it is saved.',
  notBuilt: 'This machine cannot be simulated: {cause}',
  title: 'Simulate',
  limits:
    'Actions and context are not simulated. The log names the actions that would run. Only a raise of a fixed event, with no delay, takes effect.',
  stepBack: 'Step back',
  restart: 'Start again',
  inThePast: 'You are looking at an earlier moment.',
  continueHere: 'Continue from here',
  next: 'What happens next?',
  rejected: 'The invoked actor was rejected in the simulator.',
  move: {
    event: '{name}',
    resolve: 'Resolve {name}',
    reject: 'Reject {name}',
    timer: 'Skip timer: {name}',
    always: 'Take always',
  },
  outcome: {
    leads: '→ {states}',
    stays: 'stays here',
    blocked: 'blocked by a guard',
    ignored: 'is ignored here',
    crashes: 'crashes: nothing handles the error',
    throws: 'crashes: {cause}',
    loops: 'loops for ever with these answers',
    unsure: '{outcome}, unless an action raises an event',
  },
  end: {
    done: 'The machine has reached its final state.',
    error: 'The machine has crashed.',
    loops: 'The machine loops for ever if the guards keep these answers. Change one, and start again.',
    stuck: 'No event, timer or actor leads on from here.',
  },
  guards: {
    placed: '{name}, line {line}',
    repeated: '{name} (branch {order})',
    title: 'What the guards answer',
    none: 'No guard decides what happens next.',
    others: 'Other guards ({count})',
    true: 'true',
    false: 'false',
  },
  news: {
    watching: 'Saving a file redraws its charts.',
    reading: 'A file was saved. Reading the project again…',
    replayed: 'Redrawn at {time}. The machine is still in {states}.',
    restored:
      'Redrawn at {time}. The machine is still in {states}, but the same steps no longer lead there, so History starts again.',
    moved:
      'Redrawn at {time}. {before} has changed or gone, so the machine is now in {states}, and History starts again.',
    disconnected: 'The command has stopped, so saving a file no longer redraws its charts.',
  },
  problem: {
    stale: 'This machine cannot be read just now, so this is its last good chart.',
    gone: 'This machine is no longer in {file}, so this is its last chart.',
    failures: 'Places that could not be read: {count}',
    standIn: 'This chart may not be the real one. In {state}, a stand-in took the place of {what}.',
    root: 'the root',
  },
})
