import { defineMessages } from './i18n.ts'

/** What Crosshatch tells the statechart panel about its own actors, and what it says of the past. */
export const t = defineMessages('panel', {
  actor: {
    app: 'App',
    statistics: 'Statistics',
  },
  note: {
    practice: 'A game played from here does not count in statistics.',
    watchOnly: 'This actor can be watched from here, but takes its events only from the rest of Crosshatch.',
  },
  english: 'Names and descriptions come from the source code, so they are in English.',
  crashed: 'The statechart panel sent it a CRASH event.',
  value: {
    password: '(never shown)',
    private: '(no longer shown)',
    machine: '(the chart “{id}”)',
  },
  refusal: {
    builtIn: 'Only XState itself can send {type}.',
    internal: '{type} cannot be typed, because it must come from another part of Crosshatch.',
    watchOnly: '{type} cannot be typed, because this actor can only be watched from here.',
    wildcard: '{type} stands for any event in a chart, and is not an event itself.',
    missing: '{type} needs “{field}”.',
    unknown: '{type} has no field “{field}”.',
    wrong: 'In {type}, “{field}” must be {expected}.',
  },
  expected: {
    object: 'an object',
    list: 'a list',
    text: 'text of at most {limit} characters',
    boolean: 'true or false',
    whole: 'a whole number from {least} to {most}',
    oneOf: 'one of these: {options}',
    word: 'a word of 2 to {limit} letters',
  },
  past: {
    title: 'The past',
    after: 'just after {event}',
    leave: 'Back to the present',
    unknown: 'What the game showed at this moment is not known.',
    failed: 'This moment cannot be shown. The game itself is unharmed.',
  },
})
