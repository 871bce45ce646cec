import type { Question } from '../rules/question.ts'

export const MISINFORMATION: readonly Question[] = [
  {
    id: 'misinformation-1',
    topic: 'Misinformation',
    difficulty: 1,
    text: 'A message in the class chat says school is closed tomorrow. Nobody knows who said it first.',
    choices: [
      { text: 'Check the school’s own website', correct: true },
      { text: 'Pass it on so that nobody turns up by mistake', correct: false },
    ],
    advice: 'Who would know for certain?',
    explanation:
      'Passing on a rumour could make friends miss school. The school’s own website or messages will say if it is really closed.',
  },
  {
    id: 'misinformation-2',
    topic: 'Misinformation',
    difficulty: 1,
    text: 'A message says: “Send this to ten friends by midnight or your account will be deleted!”',
    choices: [
      { text: 'Send it on to warn your friends', correct: false },
      { text: 'Send it to nobody', correct: true },
    ],
    advice: 'Is this how a company would run its accounts?',
    explanation:
      'Chain messages use fear to get copied, and nothing happens if you stop them. Sending one on only passes the worry to ten more people.',
  },
  {
    id: 'misinformation-3',
    topic: 'Misinformation',
    difficulty: 1,
    text: 'A video with two million likes says that goldfish can live without water. You would like to use this in your homework.',
    choices: [
      { text: 'Check it in a nature book first', correct: true },
      { text: 'Use it, as so many people agree', correct: false },
    ],
    advice: 'What does a like really show?',
    explanation:
      'Likes show that a video is popular, not that it is true. Goldfish need water. A trusted book or website stops a made-up fact getting into your work.',
  },
  {
    id: 'misinformation-4',
    topic: 'Misinformation',
    difficulty: 1,
    text: 'The weather service’s own app warns of a big storm this afternoon. The local news says the same. You had planned to go to the park.',
    choices: [
      { text: 'Ask your group chat, and go if they say it’s fake', correct: false },
      { text: 'Believe the warning and change your plans', correct: true },
    ],
    advice: 'Who is saying this, and how would they know?',
    explanation:
      'Weather experts and the local news agree, so the warning deserves your trust. Friends in a chat are only guessing, and going out could put you in danger.',
  },
  {
    id: 'misinformation-5',
    topic: 'Misinformation',
    difficulty: 2,
    text: 'A shocking photo of a flooded street is going round, labelled as your town today. You want to know if that is true.',
    choices: [
      { text: 'Zoom in to look for editing, and trust it if there is none', correct: false },
      { text: 'Check where and when the photo first appeared', correct: true },
    ],
    advice: 'Can a picture mislead you without being changed at all?',
    explanation:
      'Real photos are often reposted with the wrong place or date, so finding no editing proves little. Tracing where it first appeared can show what it really is.',
  },
  {
    id: 'misinformation-6',
    topic: 'Misinformation',
    difficulty: 2,
    text: 'A streamer you like says a drink makes you better at games. The video has a small “Ad” label and a discount code.',
    choices: [
      { text: 'Ask the streamer if it really works before you buy any', correct: false },
      { text: 'Treat it as an advert and look for proof somewhere else', correct: true },
    ],
    advice: 'What does the streamer get if you believe it?',
    explanation:
      'The label means the streamer is being rewarded to promote it, so asking them gets you more advert. Evidence from people with nothing to sell is a better guide.',
  },
  {
    id: 'misinformation-7',
    topic: 'Misinformation',
    difficulty: 2,
    text: 'You shared a story that the local pool is closing. Now the pool’s own website says it is not true.',
    choices: [
      { text: 'Post a correction in the same chat where you shared it', correct: true },
      { text: 'Quietly delete your message so that it spreads no further', correct: false },
    ],
    advice: 'What do the people who read your message believe now?',
    explanation:
      'Deleting a message does not change the minds of those who read it. A correction does, and it makes people trust you more. Everyone gets caught out sometimes.',
  },
  {
    id: 'misinformation-8',
    topic: 'Misinformation',
    difficulty: 2,
    text: 'You read that an octopus has three hearts. It sounds made up, but a museum website and your library’s encyclopedia both say so.',
    choices: [
      { text: 'Put it in your project and name your sources', correct: true },
      { text: 'Leave it out, and tell your group that it is fake news', correct: false },
    ],
    advice: 'Which counts for more: how a fact sounds, or where it comes from?',
    explanation:
      'An octopus really does have three hearts. Strange things can be true, and two reliable sources are good evidence. Doubting everything means missing real facts.',
  },
  {
    id: 'misinformation-9',
    topic: 'Misinformation',
    difficulty: 3,
    text: 'Five websites say a new law will ban homework. They use almost the same words, and all link to one post on a blog.',
    choices: [
      { text: 'Count them as one source, and look for a separate one', correct: true },
      { text: 'Check a sixth site that links to the blog, to be really sure', correct: false },
    ],
    advice: 'How many of these websites found it out for themselves?',
    explanation:
      'Copies of one claim are still one claim, however many there are. A real law would be on the government’s own website and reported separately by news teams.',
  },
  {
    id: 'misinformation-10',
    topic: 'Misinformation',
    difficulty: 3,
    text: 'A smart-looking website called the Snack Science Institute says sweets help you to learn. You want to know whether to trust it.',
    choices: [
      { text: 'Read its “About us” page carefully and look for experts', correct: false },
      { text: 'Leave the site and check what others say about it', correct: true },
    ],
    advice: 'Who wrote the things you are reading?',
    explanation:
      'A website can say anything about itself, and list experts too. Looking elsewhere can show who runs it and who pays for it, such as a company that sells sweets.',
  },
  {
    id: 'misinformation-11',
    topic: 'Misinformation',
    difficulty: 3,
    text: 'A news site you usually trust adds a note to a story: “We got a number wrong and have corrected it.” Another site you read never admits any mistakes.',
    choices: [
      { text: 'Switch to the second site, as it has a cleaner record', correct: false },
      { text: 'Keep using the first site, with the corrected number', correct: true },
    ],
    advice: 'Does admitting no mistakes mean making no mistakes?',
    explanation:
      'Everyone who reports news makes some mistakes. Correcting them openly is a sign of care. A site that never does may simply be leaving its errors in place.',
  },
  {
    id: 'misinformation-12',
    topic: 'Misinformation',
    difficulty: 3,
    text: 'Your video feed is full of people who all say the same thing about a new school rule. You need to know what most people think for a debate.',
    choices: [
      { text: 'Search for a fair survey of pupils, run by neither side', correct: true },
      { text: 'Check fifty more videos in your feed and count each side', correct: false },
    ],
    advice: 'How does your feed decide what to show you?',
    explanation:
      'Feeds show more of what you already watch, so counting videos mostly measures your own habits. A fair survey includes the people your feed never shows you.',
  },
]
