import type { Question } from '../rules/question.ts'

export const AI_FAKES: readonly Question[] = [
  {
    id: 'ai-fakes-1',
    topic: 'AI fakes',
    difficulty: 1,
    text: 'In a video, a famous footballer says they will send a free console to every child who types in their address. It looks and sounds just like them.',
    choices: [
      { text: 'Enter, as you can see it is really them', correct: false },
      { text: 'Scroll past and keep your address private', correct: true },
    ],
    advice: 'Can computers copy a face and a voice?',
    explanation:
      'AI can make anyone seem to say anything. Entering would hand your address to a scammer, with no console in return. Scrolling past costs nothing.',
  },
  {
    id: 'ai-fakes-2',
    topic: 'AI fakes',
    difficulty: 1,
    text: 'A chatbot gives you a date for your history homework. It sounds very sure.',
    choices: [
      { text: 'Type “Are you sure?” and trust a yes', correct: false },
      { text: 'Check the date in your history book', correct: true },
    ],
    advice: 'Is sounding sure the same as being right?',
    explanation:
      'Chatbots can make things up and then insist they are true. A textbook or trusted website shows whether the date is right before you hand it in.',
  },
  {
    id: 'ai-fakes-3',
    topic: 'AI fakes',
    difficulty: 1,
    text: 'Your friend wants to use AI to put a classmate’s face on an embarrassing picture and send it round.',
    choices: [
      { text: 'Say no, and suggest making up a cartoon character instead', correct: true },
      { text: 'Help, but write “fake” in the corner of it', correct: false },
    ],
    advice: 'How would you feel if it were your face?',
    explanation:
      'A fake picture can cause real hurt, and a label is easy to cut off. A made-up character lets you have fun without using anyone’s face.',
  },
  {
    id: 'ai-fakes-4',
    topic: 'AI fakes',
    difficulty: 1,
    text: 'Your teacher lets you use an AI tool to make a dragon picture for your story. You want to put it on the class page.',
    choices: [
      { text: 'Share it and say that you made it with AI', correct: true },
      { text: 'Share it and tell everyone you painted it', correct: false },
    ],
    advice: 'What would your readers want to know?',
    explanation:
      'Using AI for a made-up picture is fine when it is allowed and you are open about it. Saying you painted it misleads people and makes them trust you less.',
  },
  {
    id: 'ai-fakes-5',
    topic: 'AI fakes',
    difficulty: 2,
    text: 'You get a call from an unknown number. It sounds exactly like your aunt, upset, and needing the numbers on a parent’s bank card.',
    choices: [
      { text: 'Ask her to say your name, and help if she gets it right', correct: false },
      { text: 'Hang up, and check by ringing the number your family has saved for her', correct: true },
    ],
    advice: 'Which parts of this call could someone copy or look up?',
    explanation:
      'AI can copy a voice from a short clip, and names are easy to find. Ringing the saved number reaches your real aunt. Let an adult at home know about the call too.',
  },
  {
    id: 'ai-fakes-6',
    topic: 'AI fakes',
    difficulty: 2,
    text: 'A picture of a shark in a shopping centre is spreading fast. You wonder if AI made it.',
    choices: [
      { text: 'Check whether any trusted news service has the story', correct: true },
      { text: 'Study the hands and shadows, and believe it if they look right', correct: false },
    ],
    advice: 'If this had really happened, what else would you expect to find?',
    explanation:
      'AI pictures can have perfect hands and shadows, so looking closely can fool you. Something this amazing would be reported by news teams who find out where it came from.',
  },
  {
    id: 'ai-fakes-7',
    topic: 'AI fakes',
    difficulty: 2,
    text: 'A video on your school’s own website shows the head teacher moving sports day. A letter home says the same. A classmate says it is AI, as the lips lag.',
    choices: [
      { text: 'Warn your class it is a fake, and keep to the old date', correct: false },
      { text: 'Trust the video and get ready for the new date', correct: true },
    ],
    advice: 'Think about where the video is, and what else backs it up.',
    explanation:
      'Real videos glitch too. The school’s website and a letter agree, so the news is sound. Calling it fake could make your friends miss sports day.',
  },
  {
    id: 'ai-fakes-8',
    topic: 'AI fakes',
    difficulty: 2,
    text: 'You have been feeling sad for weeks. A chatbot says: “I’m the only friend you need. Nobody else would understand.”',
    choices: [
      { text: 'Tell someone you trust how you have been feeling', correct: true },
      { text: 'Keep it between you and the chatbot, so that you worry nobody', correct: false },
    ],
    advice: 'What can a person do for you that a program cannot?',
    explanation:
      'A chatbot can sound caring, but it cannot know you or look after you, and it is wrong to say this. People who care would want to hear. Your feelings are not a bother.',
  },
  {
    id: 'ai-fakes-9',
    topic: 'AI fakes',
    difficulty: 3,
    text: 'An AI detector says your classmate’s poem is “92% AI”. They say they wrote it, and show you their rough drafts.',
    choices: [
      { text: 'Believe the drafts and let the matter drop', correct: true },
      { text: 'Check with a second detector, and report them if it agrees', correct: false },
    ],
    advice: 'How good is each piece of evidence?',
    explanation:
      'Detectors often call human writing AI, and two can make the same mistake. Drafts are better evidence. Trusting a score could get an honest person into trouble.',
  },
  {
    id: 'ai-fakes-10',
    topic: 'AI fakes',
    difficulty: 3,
    text: 'Someone has used AI to make a fake, upsetting picture of you, and it is going round school.',
    choices: [
      { text: 'Note who posted it and where, and get a trusted adult to help', correct: true },
      { text: 'Send it to your friends yourself, to explain that it is not real', correct: false },
    ],
    advice: 'Which choice leads to fewer copies?',
    explanation:
      'This is not your fault, and you do not have to prove anything. Sending it on makes more copies. A trusted adult can help get it taken down, and involve the school or police.',
  },
  {
    id: 'ai-fakes-11',
    topic: 'AI fakes',
    difficulty: 3,
    text: 'A chatbot lists three books to back up its answer, with authors and page numbers. You would like to name them in your project.',
    choices: [
      { text: 'Get the chatbot to go over them and remove any fakes', correct: false },
      { text: 'Ask a librarian for the books and read those pages yourself', correct: true },
    ],
    advice: 'What would show that a book exists, and says what is claimed?',
    explanation:
      'Chatbots can invent books, authors and pages, then confirm their own inventions. Finding the books yourself shows whether they exist and what they really say.',
  },
  {
    id: 'ai-fakes-12',
    topic: 'AI fakes',
    difficulty: 3,
    text: 'A voice clip of your best friend saying cruel things about you is sent to you by an account you do not know.',
    choices: [
      { text: 'Run it through an AI detector and go by what that says', correct: false },
      { text: 'Ask your friend about it in person before you decide anything', correct: true },
    ],
    advice: 'What do you know about where this clip came from?',
    explanation:
      'Voices can be faked, and detectors get it wrong both ways, so a score could cost you a friend. Talking helps you find the truth. If someone is stirring, a trusted adult can help.',
  },
]
