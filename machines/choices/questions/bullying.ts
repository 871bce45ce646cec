import type { Question } from '../rules/question.ts'

export const BULLYING: readonly Question[] = [
  {
    id: 'bullying-1',
    topic: 'Bullying',
    difficulty: 1,
    text: 'Someone in your class keeps sending you nasty messages. They make you feel sick before school.',
    choices: [
      { text: 'Save the messages and show an adult you trust', correct: true },
      { text: 'Delete the messages and try hard to forget them', correct: false },
    ],
    advice: 'What would help this to stop?',
    explanation:
      'Bullying is never your fault. Deleting messages loses the proof, and more may come. Showing them to a trusted adult means you do not have to deal with it alone.',
  },
  {
    id: 'bullying-2',
    topic: 'Bullying',
    difficulty: 1,
    text: 'People in your group chat are laughing at a photo of a classmate who tripped over. Your classmate has gone quiet.',
    choices: [
      { text: 'Add just one laughing face, but no mean words', correct: false },
      { text: 'Send your classmate a kind message', correct: true },
    ],
    advice: 'Imagine reading the chat as the person in the photo.',
    explanation:
      'Every laughing face can feel like one more person joining in. A kind message shows your classmate they are not alone, and telling a teacher can help it stop.',
  },
  {
    id: 'bullying-3',
    topic: 'Bullying',
    difficulty: 1,
    text: 'Your friend beats you in a race game and writes “Good game! I’ll try to win again tomorrow!” You feel cross about losing.',
    choices: [
      { text: 'Report your friend to the game for bullying', correct: false },
      { text: 'Reply “Good game”, and take a break if you need one', correct: true },
    ],
    advice: 'Read the words again. What did your friend mean by them?',
    explanation:
      'Losing can sting, but a friendly message is not bullying. A break helps the feeling pass, while a report could hurt a friendship. Reports are for things that are unkind or unsafe.',
  },
  {
    id: 'bullying-4',
    topic: 'Bullying',
    difficulty: 1,
    text: 'A player you do not know calls you horrible names in every round of a game.',
    choices: [
      { text: 'Use the game’s buttons to block and report them', correct: true },
      { text: 'Call them names back so they learn how it feels', correct: false },
    ],
    advice: 'What is this player hoping you will do?',
    explanation:
      'You did nothing to deserve it. Answering back often keeps it going. Blocking stops their messages reaching you, and reporting lets the game’s team step in.',
  },
  {
    id: 'bullying-5',
    topic: 'Bullying',
    difficulty: 2,
    text: 'You made a joke about your friend’s haircut in the group chat. You meant it kindly, but they say it really hurt.',
    choices: [
      { text: 'Delete the joke and say sorry', correct: true },
      { text: 'Explain gently that it was only a joke', correct: false },
    ],
    advice: 'Which matters more now: what you meant, or how it felt?',
    explanation:
      'Hearing “only a joke” can make someone feel their hurt does not count. Taking it down and saying sorry helps mend things, and shows others not to join in.',
  },
  {
    id: 'bullying-6',
    topic: 'Bullying',
    difficulty: 2,
    text: 'Your friend gets cruel messages every night and has stopped eating lunch. They beg you not to tell anyone.',
    choices: [
      { text: 'Keep their secret, and sit with them every single day', correct: false },
      { text: 'Say you care too much to hide it, and tell a teacher', correct: true },
    ],
    advice: 'Are there some secrets that are too heavy for one friend to carry?',
    explanation:
      'Kindness helps, but it cannot stop the messages, and your friend is becoming unwell. Getting a trusted adult is not betraying them. You could offer to go together.',
  },
  {
    id: 'bullying-7',
    topic: 'Bullying',
    difficulty: 2,
    text: 'Someone has made a fake account with your name and photo, and is posting rude things from it.',
    choices: [
      { text: 'Take screenshots, report it and get help from a trusted adult', correct: true },
      { text: 'Message the account politely and ask them to take it down', correct: false },
    ],
    advice: 'Who has the power to remove an account?',
    explanation:
      'This is not your fault. Messaging the account can give its owner more to play with. Screenshots keep the proof, and a report and an adult’s help can get it removed.',
  },
  {
    id: 'bullying-8',
    topic: 'Bullying',
    difficulty: 2,
    text: 'A new pupil is the only one left out of the class homework chat. They would like to join, and you are allowed to add classmates.',
    choices: [
      { text: 'Ask the chat to vote on whether they like them enough', correct: false },
      { text: 'Add them and say hello', correct: true },
    ],
    advice: 'Think how each choice would feel in your first week.',
    explanation:
      'A vote on one person invites unkind comments, and being left out hurts. Adding a classmate who wants to join is safe and helps them feel they belong.',
  },
  {
    id: 'bullying-9',
    topic: 'Bullying',
    difficulty: 3,
    text: 'A video of a classmate being picked on is spreading round your year. You think it is wrong and want to help.',
    choices: [
      { text: 'Leave it unshared, and show a teacher where it is posted', correct: true },
      { text: 'Repost it with a message asking everyone to report it', correct: false },
    ],
    advice: 'What happens to the number of people who have seen it?',
    explanation:
      'Reposting spreads the video further, even with kind words, and that can hurt your classmate again. A teacher can support them and work to get it taken down.',
  },
  {
    id: 'bullying-10',
    topic: 'Bullying',
    difficulty: 3,
    text: 'A classmate has sent you threats. You and a parent have saved screenshots and told the school. The messages are still arriving.',
    choices: [
      { text: 'Keep it unblocked so you can check it for more proof each night', correct: false },
      { text: 'Go ahead and block the account', correct: true },
    ],
    advice: 'Think about what you already have, and what you need now.',
    explanation:
      'The proof is saved and adults know, so you can block and get some peace. Reading threats each night hurts, and is not your job. None of this is your fault.',
  },
  {
    id: 'bullying-11',
    topic: 'Bullying',
    difficulty: 3,
    text: 'An account with no name is posting mean rumours about your friend. From the way it writes, you think you know which classmate it is.',
    choices: [
      { text: 'Save the posts and take them to a teacher', correct: true },
      { text: 'Warn the class chat who it is, so nobody else gets hurt', correct: false },
    ],
    advice: 'How sure can you be, and what happens if you are wrong?',
    explanation:
      'A writing style is not proof, and naming someone can turn a crowd on them. Saved posts let the school look into it fairly and look after your friend.',
  },
  {
    id: 'bullying-12',
    topic: 'Bullying',
    difficulty: 3,
    text: 'You told a teacher about cruel messages two weeks ago. Nothing seems to have changed, and the messages are getting worse.',
    choices: [
      { text: 'Be patient, as the school already knows about it', correct: false },
      { text: 'Tell that teacher again, or another adult you trust', correct: true },
    ],
    advice: 'What does the teacher know, and what has changed since?',
    explanation:
      'Adults may not know it has got worse, so waiting can let it carry on. You are not being a nuisance: keep speaking up until it stops. You deserve to feel safe.',
  },
]
