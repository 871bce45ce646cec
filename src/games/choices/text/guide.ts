import { defineMessages } from '#locales/i18n.ts'

/** What the statechart panel says about this game. */
export const t = defineMessages('choicesGuide', {
  actor: {
    turns: 'Turns',
    teacher: 'Teacher',
    questions: 'Questions',
    questionForm: 'Question form',
    import: 'Import',
    pupils: 'Pupils',
    classForm: 'Class form',
    userForm: 'Name form',
    sets: 'Sets',
    report: 'Report',
  },
  refusal: {
    classroom: '{type} cannot be sent from here in a classroom, because the server would count it.',
  },
  notInPast: 'The teacher’s pages are not shown in the past.',
})
