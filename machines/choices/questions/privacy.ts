import type { Question } from '../rules/question.ts'

export const PRIVACY: readonly Question[] = [
  {
    id: 'privacy-1',
    topic: 'Privacy',
    difficulty: 1,
    text: 'You are choosing a username for a game where anyone in the world can see it.',
    choices: [
      { text: 'Use your name and age so friends can find you', correct: false },
      { text: 'Make up a silly name, like PurpleToastRocket', correct: true },
    ],
    advice: 'What could a stranger learn from each one?',
    explanation:
      'A real name and age tell every player who you are and how young you are. A made-up name gives nothing away, and you can tell it to friends in person.',
  },
  {
    id: 'privacy-2',
    topic: 'Privacy',
    difficulty: 1,
    text: 'You want to share a drawing on a children’s art site that your family has agreed to. The picture shows no names, faces or places.',
    choices: [
      { text: 'Add your full name and school so nobody copies it', correct: false },
      { text: 'Post the drawing under your nickname', correct: true },
    ],
    advice: 'What does someone need to know about you to enjoy your art?',
    explanation:
      'Sharing your art under a nickname is a safe way to join in. Adding your name and school would not stop copying, and would show strangers where to find you.',
  },
  {
    id: 'privacy-3',
    topic: 'Privacy',
    difficulty: 1,
    text: 'You take a funny photo of your friend at a sleepover. You would love to put it in the class chat.',
    choices: [
      { text: 'Ask your friend first, and only post it if they say yes', correct: true },
      { text: 'Post it, and delete it if your friend is upset', correct: false },
    ],
    advice: 'What can other people do with a photo in the first minute?',
    explanation:
      'People can save a photo before you delete it. Asking first lets your friend decide who sees them, and keeps their trust.',
  },
  {
    id: 'privacy-4',
    topic: 'Privacy',
    difficulty: 1,
    text: 'A torch app wants to see your contacts and your location.',
    choices: [
      { text: 'Press “Don’t allow” for both', correct: true },
      { text: 'Allow both so that it works properly', correct: false },
    ],
    advice: 'What does a torch need in order to do its job?',
    explanation:
      'A torch does not need to know who your friends are or where you are. Allowing it could let the app collect and sell those details. Saying no keeps them private.',
  },
  {
    id: 'privacy-5',
    topic: 'Privacy',
    difficulty: 2,
    text: 'You tap the camera button in your family’s usual video app to call your gran. It asks to use the camera and microphone.',
    choices: [
      { text: 'Refuse both and report the app for spying', correct: false },
      { text: 'Allow both, only while you are using the app', correct: true },
    ],
    advice: 'Does the request fit what you are trying to do?',
    explanation:
      'A video call needs a camera and microphone, so this request makes sense. Refusing stops the call working. Be wary when an app wants things it has no use for.',
  },
  {
    id: 'privacy-6',
    topic: 'Privacy',
    difficulty: 2,
    text: 'A quiz going round your friends finds your “wizard name” from your first pet, your street and your birthday.',
    choices: [
      { text: 'Answer truthfully, with your surname hidden', correct: false },
      { text: 'Make up a wizard name without using any real answers', correct: true },
    ],
    advice: 'Where else might someone be asked questions like these?',
    explanation:
      'Pets, streets and birthdays can help someone find you or get into your accounts, even with no surname. Made-up answers are just as much fun and give nothing away.',
  },
  {
    id: 'privacy-7',
    topic: 'Privacy',
    difficulty: 2,
    text: 'You want to post a public photo of your sports medal. In the photo you are in school uniform, outside your front door.',
    choices: [
      { text: 'Take a new photo of just the medal on a plain table', correct: true },
      { text: 'Turn off the location tag and cover up your face', correct: false },
    ],
    advice: 'Look at the whole picture as a stranger would.',
    explanation:
      'A school badge and a front door can show where you are each day, even without a face or a tag. The medal on its own shares your good news and nothing more.',
  },
  {
    id: 'privacy-8',
    topic: 'Privacy',
    difficulty: 2,
    text: 'Your map app shares your live location with all 140 of your contacts, including some you barely know. You like your family knowing you are safe.',
    choices: [
      { text: 'Keep sharing with your family and switch off everyone else', correct: true },
      { text: 'Keep sharing with them all, so more people can help you', correct: false },
    ],
    advice: 'Think about each person on that list seeing where you sleep.',
    explanation:
      'Live location shows your home, your school and when you are alone. Sharing with family keeps the useful part, without showing it all to people you hardly know.',
  },
  {
    id: 'privacy-9',
    topic: 'Privacy',
    difficulty: 3,
    text: 'You want to send a friend something very private about your family. The app has messages that vanish after ten seconds.',
    choices: [
      { text: 'Save it for when you can talk to them face to face', correct: true },
      { text: 'Send it with screenshot warnings switched on', correct: false },
    ],
    advice: 'How many ways are there to copy something on a screen?',
    explanation:
      'Another phone can photograph a vanishing message without any warning. Talking in person leaves no copy to pass around. If it is a worry, a trusted adult can help too.',
  },
  {
    id: 'privacy-10',
    topic: 'Privacy',
    difficulty: 3,
    text: 'Your school lets you use a chatbot for writing tips. You want help with a letter about a friend’s illness, which includes their name and address.',
    choices: [
      { text: 'Paste it all in, but tell the chatbot to keep it private', correct: false },
      { text: 'Take out everything that could identify your friend, then use it', correct: true },
    ],
    advice: 'Where do your words go after you press send?',
    explanation:
      'What you type may be stored or read, whatever the chatbot replies. Taking out personal details first gets you the help and protects your friend.',
  },
  {
    id: 'privacy-11',
    topic: 'Privacy',
    difficulty: 3,
    text: 'A homework website shows a box about cookies. You only want to read one page and share as little as you can.',
    choices: [
      { text: 'Press “Essential cookies only” and read the page', correct: true },
      { text: 'Press “Accept all”, but in a private window so it cannot track you', correct: false },
    ],
    advice: 'Which things does a private window hide, and from whom?',
    explanation:
      'A private window keeps history off your device, but sites can still track your visit. Essential cookies just make the page work, so choosing only those shares less.',
  },
  {
    id: 'privacy-12',
    topic: 'Privacy',
    difficulty: 3,
    text: 'Your family is selling your old tablet. Your photos and schoolwork are safely copied to your new one.',
    choices: [
      { text: 'Delete each photo and app until the home screen is empty', correct: false },
      { text: 'Log out, then do a full factory reset with a parent', correct: true },
    ],
    advice: 'Is everything a tablet knows about you shown on its screen?',
    explanation:
      'Deleting things one by one can leave passwords, accounts and recently deleted photos behind. Logging out and resetting clears them before a stranger gets the tablet.',
  },
]
