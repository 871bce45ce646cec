import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('whack-a-mole', {
  instructions: 'Hit each mole before it ducks; an empty hole stuns your mallet.',
  farewell: 'Top score on {pace}: {percent}',
  topScore: 'Top score',
  difficulty: { label: 'Difficulty', caption: 'Difficulty: {pace}' },
  // The keys are the ids that results are stored under.
  pace: { Sleepy: 'Sleepy', Gentle: 'Gentle', Lively: 'Lively', Quick: 'Quick', Frantic: 'Frantic' },
  hole: { up: 'Hole {hole, number}, mole', down: 'Hole {hole, number}, empty' },
  stunned: 'Stunned!',
  idle: { title: 'Ready?', text: 'Press Start to wake the moles.' },
  over: {
    hits: 'You hit {hit, number} of {seen, plural, one {# mole} other {# moles}}.',
    topScore: 'That’s your top score!',
  },
})
