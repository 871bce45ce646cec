import type { Question } from '../rules/question.ts'

export const DOWNLOADS: readonly Question[] = [
  {
    id: 'downloads-1',
    topic: 'Downloads',
    difficulty: 1,
    text: 'Your family’s tablet shows a security update in its own Settings app. You are allowed to install updates.',
    choices: [
      { text: 'Install the update today', correct: true },
      { text: 'Leave it, as downloads can carry viruses', correct: false },
    ],
    advice: 'Where is this message, and what are updates for?',
    explanation:
      'Updates in a device’s own settings mend weak spots that criminals use. Installing them protects you, while putting them off leaves those gaps open.',
  },
  {
    id: 'downloads-2',
    topic: 'Downloads',
    difficulty: 1,
    text: 'A game you want costs £15. A website you have never seen before offers the same game for nothing.',
    choices: [
      { text: 'Download it if its star rating is good', correct: false },
      { text: 'Save up and get it from the official shop', correct: true },
    ],
    advice: 'Why would someone give away a game that is not theirs?',
    explanation:
      'Free copies of paid games often hide programs that steal passwords, and the site can fake its own stars. The official shop gives you the real game.',
  },
  {
    id: 'downloads-3',
    topic: 'Downloads',
    difficulty: 1,
    text: 'A web page flashes: “Your tablet has 5 viruses! Tap here for our cleaner!”',
    choices: [
      { text: 'Close the page without tapping the warning', correct: true },
      { text: 'Get the cleaner to check for the viruses', correct: false },
    ],
    advice: 'How would a web page know what is on your tablet?',
    explanation:
      'A web page cannot scan your tablet. The warning is there to scare you into installing something harmful. Closing it is safe, and an adult can help if it keeps coming back.',
  },
  {
    id: 'downloads-4',
    topic: 'Downloads',
    difficulty: 1,
    text: 'You find a memory stick in the playground. You would like to get it back to its owner.',
    choices: [
      { text: 'Plug it in at home to check for a name', correct: false },
      { text: 'Hand it in at the school office just as it is', correct: true },
    ],
    advice: 'What might be on it apart from homework?',
    explanation:
      'An unknown memory stick can carry harmful programs, or someone’s private files. Handing it in helps the owner without putting a computer at risk.',
  },
  {
    id: 'downloads-5',
    topic: 'Downloads',
    difficulty: 2,
    text: 'Your friend’s account sends you a file with the message “Is this you in this video?!” It is not how they usually write.',
    choices: [
      { text: 'Reply “Is this safe?” and open it if they say yes', correct: false },
      { text: 'Leave it shut, and ring your friend to ask if they sent it', correct: true },
    ],
    advice: 'Who might be using the account right now?',
    explanation:
      'Stolen accounts send harmful files to all their friends, and the thief can answer replies too. Ringing reaches your real friend and warns them.',
  },
  {
    id: 'downloads-6',
    topic: 'Downloads',
    difficulty: 2,
    text: 'A game add-on from a forum says: “Turn off your antivirus before installing. Any warning is a false alarm.”',
    choices: [
      { text: 'Delete the add-on and keep the antivirus running', correct: true },
      { text: 'Turn it off for one minute, then run a full check after', correct: false },
    ],
    advice: 'Who gains if your computer cannot raise the alarm?',
    explanation:
      'A harmful program can steal passwords in seconds, and a scan afterwards cannot get them back. Being told to turn off protection is a strong sign to walk away.',
  },
  {
    id: 'downloads-7',
    topic: 'Downloads',
    difficulty: 2,
    text: 'A school letter names a maths app. A parent agrees, and you find it in the official app store with the same name and maker as in the letter.',
    choices: [
      { text: 'Install it from the store', correct: true },
      { text: 'Search the web for a copy marked “virus checked”', correct: false },
    ],
    advice: 'How many things here already match up?',
    explanation:
      'The letter, the maker and the official store all agree, so this is the right app. Anyone can write “virus checked” on a copy, including people who hide viruses in it.',
  },
  {
    id: 'downloads-8',
    topic: 'Downloads',
    difficulty: 2,
    text: 'You installed a free game on the family laptop. Now strange windows keep opening and the browser looks different.',
    choices: [
      { text: 'Close all the windows and remove the game’s icon', correct: false },
      { text: 'Stop using the laptop and tell an adult what happened', correct: true },
    ],
    advice: 'Could something still be running where you cannot see it?',
    explanation:
      'Harmful programs can stay hidden and steal the whole family’s passwords. Telling someone quickly gets it cleaned up properly. These tricks catch grown-ups too.',
  },
  {
    id: 'downloads-9',
    topic: 'Downloads',
    difficulty: 3,
    text: 'A website says: “Prove you are human.” It tells you to press some keys, paste a line of text into a box on your computer, and press Enter.',
    choices: [
      { text: 'Close the site and find what you need somewhere else', correct: true },
      { text: 'Follow the steps exactly, as it is a security check', correct: false },
    ],
    advice: 'What do tests like this normally get you to do?',
    explanation:
      'Real tests never need you to paste commands into your computer. These steps run a harmful program that can steal passwords. Closing the site stops the trick.',
  },
  {
    id: 'downloads-10',
    topic: 'Downloads',
    difficulty: 3,
    text: 'You download a drawing program, and your computer’s own antivirus says it has blocked a threat. The program’s website looked professional.',
    choices: [
      { text: 'Believe the warning and let it remove the file', correct: true },
      { text: 'Check the site’s reviews, and allow the file if they are good', correct: false },
    ],
    advice: 'Which of the two has looked inside the file?',
    explanation:
      'A warning from your own antivirus is worth believing. Smart websites and good reviews are easy to fake, and allowing the file could let it take over the computer.',
  },
  {
    id: 'downloads-11',
    topic: 'Downloads',
    difficulty: 3,
    text: 'You search for a free music program. The top result is marked “Sponsored”. The maker’s address, which your teacher gave you, is further down.',
    choices: [
      { text: 'Use the top result, as the search engine will have checked it', correct: false },
      { text: 'Scroll down and download it from the maker’s address', correct: true },
    ],
    advice: 'How does a result get to be marked “Sponsored”?',
    explanation:
      'Sponsored results are paid adverts, and criminals buy them to spread fake copies. The address you got from someone you trust leads to the real program.',
  },
  {
    id: 'downloads-12',
    topic: 'Downloads',
    difficulty: 3,
    text: 'You are expecting a worksheet. An email brings a file called homework.pdf.exe, with a little picture of a document.',
    choices: [
      { text: 'Open it, once you have made sure the name has “pdf” in it', correct: false },
      { text: 'Leave it unopened and ask your teacher about it', correct: true },
    ],
    advice: 'Which part of a file’s name shows what kind of file it is?',
    explanation:
      'Only the last ending counts: .exe is a program, whatever its picture shows. Opening it could infect your computer. Your teacher can give you the real worksheet.',
  },
]
