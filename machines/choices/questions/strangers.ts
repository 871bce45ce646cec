import type { Question } from '../rules/question.ts'

export const STRANGERS: readonly Question[] = [
  {
    id: 'strangers-1',
    topic: 'Strangers',
    difficulty: 1,
    text: 'A friendly player you met in a game today wants to know which school you go to.',
    choices: [
      { text: 'Keep it to yourself, and tell a trusted adult', correct: true },
      { text: 'Ask which school they go to first, then swap', correct: false },
    ],
    advice: 'How much do you really know about who is typing?',
    explanation:
      'Anyone can make up a school, and yours tells them where you are every day. You never owe a player an answer, and a trusted adult will want to know they asked.',
  },
  {
    id: 'strangers-2',
    topic: 'Strangers',
    difficulty: 1,
    text: 'At break, your friend writes down their username for you. That evening, a friend request comes from that exact name, in a game you are allowed to play.',
    choices: [
      { text: 'Accept the request and play together', correct: true },
      { text: 'Block it and report it as a stranger', correct: false },
    ],
    advice: 'How do you know who this name belongs to?',
    explanation:
      'Your friend gave you the name in person, so you know who it is. Blocking would only mean missing a game together. Requests from people you cannot place are different.',
  },
  {
    id: 'strangers-3',
    topic: 'Strangers',
    difficulty: 1,
    text: 'Someone you only know online says: “Don’t tell your family that we chat. It’s our special secret.”',
    choices: [
      { text: 'Keep the secret as long as they stay nice', correct: false },
      { text: 'Tell a grown-up you trust about it today', correct: true },
    ],
    advice: 'Why might someone not want your family to know about them?',
    explanation:
      'Safe people do not ask children to hide a friendship. Keeping it secret makes it harder for anyone to help. You have done nothing wrong, and it is never too late to tell.',
  },
  {
    id: 'strangers-4',
    topic: 'Strangers',
    difficulty: 1,
    text: 'A player you have never met wants you to turn on your camera. You feel uncomfortable, but you do not want to be rude.',
    choices: [
      { text: 'Turn it on for a few seconds to be polite', correct: false },
      { text: 'Leave the chat and find an adult you trust', correct: true },
    ],
    advice: 'What is that uncomfortable feeling trying to say?',
    explanation:
      'Even a few seconds can be recorded. You can always leave, and it is not rude. They were wrong to push you, and a trusted adult can help whatever has happened.',
  },
  {
    id: 'strangers-5',
    topic: 'Strangers',
    difficulty: 2,
    text: 'An online friend of six months says they are your age and wants to meet at the park. You have never met in real life.',
    choices: [
      { text: 'Go in the daytime, and take your best friend along with you', correct: false },
      { text: 'Make no plans, and show the messages to a parent or carer', correct: true },
    ],
    advice: 'What can six months of messages prove about a person?',
    explanation:
      'People can pretend for a long time, and bringing another child does not make a meeting safe. A parent or carer can work out what is going on and keep you both safe.',
  },
  {
    id: 'strangers-6',
    topic: 'Strangers',
    difficulty: 2,
    text: 'A player keeps giving you gifts in a game. Now they want to move to a private chat app, where “nobody can spy on us”.',
    choices: [
      { text: 'Ask them to promise to be kind before you move', correct: false },
      { text: 'Say no, and talk to a trusted adult about the gifts', correct: true },
    ],
    advice: 'What does the game’s chat have that a private one does not?',
    explanation:
      'Gifts and private chats can be ways to win trust and get away from safety rules. A promise changes nothing. You owe nothing for a gift, and you are not in trouble.',
  },
  {
    id: 'strangers-7',
    topic: 'Strangers',
    difficulty: 2,
    text: 'In a team game your family allows, a player you do not know writes in the team chat: “You guard the bridge, I’ll get the flag!”',
    choices: [
      { text: 'Guard the bridge and keep the chat about the game', correct: true },
      { text: 'Ask their real name and age to check they are safe', correct: false },
    ],
    advice: 'Is this about the game, or about you?',
    explanation:
      'Talking about the game in its team chat is a normal part of playing. Asking for names and ages proves nothing, and starts a swap of details that should stay private.',
  },
  {
    id: 'strangers-8',
    topic: 'Strangers',
    difficulty: 2,
    text: 'You get a message from someone you do not know. They say they go to your school, and twelve of your friends follow them.',
    choices: [
      { text: 'Leave it unanswered, as you do not know them in real life', correct: true },
      { text: 'Reply only if their profile has photos of your school', correct: false },
    ],
    advice: 'How might your twelve friends have decided to follow them?',
    explanation:
      'Photos can be copied, and your friends may each have trusted the others. Replying lets an unknown person in. Someone really at your school can say hello there.',
  },
  {
    id: 'strangers-9',
    topic: 'Strangers',
    difficulty: 3,
    text: 'Someone online says they have an embarrassing picture of you. They will send it to everyone unless you pay them tonight.',
    choices: [
      { text: 'Pay just once, in return for proof that they have deleted it', correct: false },
      { text: 'Do not pay or reply, keep the messages and tell a trusted adult now', correct: true },
    ],
    advice: 'If they get what they want, what is to stop them coming back?',
    explanation:
      'Paying usually brings more demands. This is blackmail: it is a crime, and never your fault. A trusted adult can help you report it and get pictures taken down, even if you have paid.',
  },
  {
    id: 'strangers-10',
    topic: 'Strangers',
    difficulty: 3,
    text: 'Someone you chat to online keeps pushing for a photo you do not feel right about. They say: “You would if you trusted me.”',
    choices: [
      { text: 'Stop replying and show the chat to an adult you trust', correct: true },
      { text: 'Send an ordinary selfie instead, and ask them to stop there', correct: false },
    ],
    advice: 'How does someone who cares about you act when you say no?',
    explanation:
      'Any photo can lead to more pressure. Someone who cares will accept a no. The pressure is their fault, never yours, and an adult can help even if you have already sent something.',
  },
  {
    id: 'strangers-11',
    topic: 'Strangers',
    difficulty: 3,
    text: 'A “talent scout” messages to say you could be a star gamer. They want a private video call first, and say to surprise your family later.',
    choices: [
      { text: 'Spoil the surprise and tell your family before you reply', correct: true },
      { text: 'Look up their company, and take the call if it is real', correct: false },
    ],
    advice: 'Who would a real scout need to speak to first?',
    explanation:
      'Anyone can borrow a real company’s name. Real scouts go through parents or carers and never want secret calls. Showing your family protects you and loses no real chance.',
  },
  {
    id: 'strangers-12',
    topic: 'Strangers',
    difficulty: 3,
    text: 'You feel worried about someone online and are not ready to talk at home. A poster at school gives the number of a free children’s helpline.',
    choices: [
      { text: 'Avoid strangers, and wait to see if the worry goes away', correct: false },
      { text: 'Ring the helpline and tell whoever answers about your worry', correct: true },
    ],
    advice: 'Think about who is contacting whom, and where the number came from.',
    explanation:
      'A helpline your school shares has trained people who listen and help you work out what to do. Waiting leaves you alone with the worry. No worry is too small to ring about.',
  },
]
