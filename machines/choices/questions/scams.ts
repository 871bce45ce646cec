import type { Question } from '../rules/question.ts'

export const SCAMS: readonly Question[] = [
  {
    id: 'scams-1',
    topic: 'Scams',
    difficulty: 1,
    text: 'A video promises 10,000 free coins for your favourite game. You just have to type your username and password into a website.',
    choices: [
      { text: 'Skip the offer and keep the coins you have', correct: true },
      { text: 'Try it, if the comments say that it works', correct: false },
    ],
    advice: 'What does the website get out of this?',
    explanation:
      'Free coin websites collect passwords and steal accounts, and happy comments are easy to fake. Skipping the offer keeps your account yours.',
  },
  {
    id: 'scams-2',
    topic: 'Scams',
    difficulty: 1,
    text: 'A pop-up says you have won a new phone. You never entered a competition. It wants £2 for postage.',
    choices: [
      { text: 'Close the page and go back to what you were doing', correct: true },
      { text: 'Ask a parent for their card to pay the £2', correct: false },
    ],
    advice: 'Think about how people usually come to win things.',
    explanation:
      'There is no phone. The small fee is a trick to get card details and take much more. Closing the page loses you nothing.',
  },
  {
    id: 'scams-3',
    topic: 'Scams',
    difficulty: 1,
    text: 'A player offers to double your rarest game item. You must give it to them first, and they will send two back.',
    choices: [
      { text: 'Ask them to promise in the chat first', correct: false },
      { text: 'Turn down the offer and keep your item', correct: true },
    ],
    advice: 'What could you do if they simply logged off?',
    explanation:
      'Nobody can double your items, and a promise will not stop them leaving with yours. Saying no keeps it safe. If this has happened to you, the game’s help team may help.',
  },
  {
    id: 'scams-4',
    topic: 'Scams',
    difficulty: 1,
    text: 'Your teacher says in class that a quiz link will be on the school homework page tonight. That evening, there it is.',
    choices: [
      { text: 'Leave it, as links can be scams', correct: false },
      { text: 'Open the link and do the quiz', correct: true },
    ],
    advice: 'Were you expecting this, and where did you find it?',
    explanation:
      'You heard about the link in person and found it where you were told. Opening it gets your homework done. Surprise links are the ones that need extra care.',
  },
  {
    id: 'scams-5',
    topic: 'Scams',
    difficulty: 2,
    text: 'A text from a new number says: “It’s your cousin, I lost my phone. Can you send me your gift card code? It’s urgent!”',
    choices: [
      { text: 'Text back “Is that really you?” before you send it', correct: false },
      { text: 'Check by ringing the number you already have for your cousin’s family', correct: true },
    ],
    advice: 'Who will be answering you in each case?',
    explanation:
      'A scammer will just reply “Yes, it’s me”. A number you already had reaches the real family, so you find out the truth before anything is lost.',
  },
  {
    id: 'scams-6',
    topic: 'Scams',
    difficulty: 2,
    text: 'An email says your game account will be deleted in one hour unless you log in using its link. It has the game’s logo.',
    choices: [
      { text: 'Open the game as you normally do and check for a notice there', correct: true },
      { text: 'Read it closely, and log in if it has no spelling mistakes', correct: false },
    ],
    advice: 'Why might someone want you to hurry?',
    explanation:
      'Scam emails can have perfect spelling and copied logos, and their links steal passwords. Opening the game yourself shows you whether anything is really wrong.',
  },
  {
    id: 'scams-7',
    topic: 'Scams',
    difficulty: 2,
    text: 'You and a parent order trainers from a shop you often use. The shop’s own app now says delivery has moved to Friday. It wants nothing from you.',
    choices: [
      { text: 'Trust the message and expect the parcel on Friday', correct: true },
      { text: 'Tell your parent it is a scam and to cancel their card', correct: false },
    ],
    advice: 'Where is the message, and what is it trying to get you to do?',
    explanation:
      'This is ordinary news in the shop’s own app, about a real order. Cancelling a card would be trouble for nothing. Delivery scams usually want a fee or your details.',
  },
  {
    id: 'scams-8',
    topic: 'Scams',
    difficulty: 2,
    text: 'You typed your game password into a prize page, then realised that the page was fake. Your account still seems fine.',
    choices: [
      { text: 'Report the page and run a virus scan, then carry on', correct: false },
      { text: 'Change the password now, and anywhere else you use it', correct: true },
    ],
    advice: 'What does the page’s owner have now?',
    explanation:
      'These pages fool adults too. A report or a scan cannot take back a password, but changing it makes the stolen one useless. A trusted adult can help.',
  },
  {
    id: 'scams-9',
    topic: 'Scams',
    difficulty: 3,
    text: 'You find a console at a quarter of the usual price on a shop you have never heard of. There is a padlock next to the web address.',
    choices: [
      { text: 'Give it a miss and save up for one from a shop you know', correct: true },
      { text: 'Check that the padlock is real, then ask a parent to order it', correct: false },
    ],
    advice: 'What does a padlock promise, and what does it not?',
    explanation:
      'A padlock means the connection is private, not that the shop is honest. Fake shops have real padlocks and take money for nothing. A price that low is a warning.',
  },
  {
    id: 'scams-10',
    topic: 'Scams',
    difficulty: 3,
    text: 'Your game’s real website is game.example. You are sent two links to its login page, and look closely at the addresses.',
    choices: [
      { text: 'Treat login.game.example as the game’s own', correct: true },
      { text: 'Treat game.example.safe-login.example as the game’s own', correct: false },
    ],
    advice: 'A web address has several parts. Which part shows who owns it?',
    explanation:
      'The owner’s name comes at the end, just before any slash. The other link belongs to safe-login.example and could steal your password. Your own bookmark is safest of all.',
  },
  {
    id: 'scams-11',
    topic: 'Scams',
    difficulty: 3,
    text: 'An older pupil wants to put £200 in your bank account for you to send on to their friend. You can keep £20 for helping.',
    choices: [
      { text: 'Wait until the money has arrived before sending any on', correct: false },
      { text: 'Refuse, and tell an adult at home or school about the offer', correct: true },
    ],
    advice: 'Why would someone pay you to do what they could do themselves?',
    explanation:
      'Criminals hide stolen money by passing it through young people’s accounts, which can then be closed. Refusing protects you, and an adult can help even if it has begun.',
  },
  {
    id: 'scams-12',
    topic: 'Scams',
    difficulty: 3,
    text: 'Your game account is stolen and you post about it. Someone from “Account Rescue” messages you, offering to get it back for a small fee.',
    choices: [
      { text: 'Read their reviews, and pay only half at the start', correct: false },
      { text: 'Ask on the game’s own help page, and wait for an answer', correct: true },
    ],
    advice: 'Who really has the power to give an account back?',
    explanation:
      'Scammers look for people who have already lost something, and fake their reviews. Any fee would be lost too. Only the game’s own team can safely return your account.',
  },
]
