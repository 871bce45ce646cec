import type { Question } from '../rules/question.ts'

export const PASSWORDS: readonly Question[] = [
  {
    id: 'passwords-1',
    topic: 'Passwords',
    difficulty: 1,
    text: 'You are making an account for a new game and need to choose a password.',
    choices: [
      { text: 'Join up three or four random words', correct: true },
      { text: 'Use your pet’s name and the year you were born', correct: false },
    ],
    advice: 'Think about what someone who knows you could guess.',
    explanation:
      'Pet names and birthdays are among the first things people guess. Several random words make a long password that is easy to remember and hard to crack.',
  },
  {
    id: 'passwords-2',
    topic: 'Passwords',
    difficulty: 1,
    text: 'You will be away for a week. Your best friend offers to log in to your game and collect your daily rewards.',
    choices: [
      { text: 'Share your password with just this one friend', correct: false },
      { text: 'Say no thanks, and miss the rewards for a week', correct: true },
    ],
    advice: 'Who is in control of a secret once two people know it?',
    explanation:
      'Even a good friend can lose a password or leave your account open. Keeping it from friends costs a few rewards, but it protects everything else you have earned.',
  },
  {
    id: 'passwords-3',
    topic: 'Passwords',
    difficulty: 1,
    text: 'You finish your homework on a library computer. Someone is waiting to use it next.',
    choices: [
      { text: 'Close the window so that the screen is clear', correct: false },
      { text: 'Log out of your account, then close the window', correct: true },
    ],
    advice: 'What will the next person see if they open the same website?',
    explanation:
      'Closing a window can leave you logged in, so the next person could use your account. Logging out first means they would need your password.',
  },
  {
    id: 'passwords-4',
    topic: 'Passwords',
    difficulty: 1,
    text: 'You and a parent are looking at your game’s settings. It offers two-step verification: a code as well as your password when you log in.',
    choices: [
      { text: 'Turn it on and keep the backup codes safe', correct: true },
      { text: 'Leave it off, as your password is strong', correct: false },
    ],
    advice: 'Imagine that someone found out your password. What would happen next?',
    explanation:
      'Even a strong password can be stolen. With two-step verification, a thief needs your code too. Backup codes get you in if you lose your device.',
  },
  {
    id: 'passwords-5',
    topic: 'Passwords',
    difficulty: 2,
    text: 'You have one very long, strong password that you know by heart. Now you need a password for a new art website.',
    choices: [
      { text: 'Make a new one, and ask to save it in your family’s password manager', correct: true },
      { text: 'Use the strong one, so it never has to be stored anywhere else', correct: false },
    ],
    advice: 'Websites sometimes lose their lists of passwords. What could a thief do with one?',
    explanation:
      'Thieves try stolen passwords on other sites, so one leak can open every account that shares it. A password manager remembers a different one for each.',
  },
  {
    id: 'passwords-6',
    topic: 'Passwords',
    difficulty: 2,
    text: 'A friend messages: “I sent my login code to your phone by mistake. What is it?” A code has just arrived by text.',
    choices: [
      { text: 'Check that the message is from their usual account, then send it', correct: false },
      { text: 'Keep the code to yourself, and ring your friend about the message', correct: true },
    ],
    advice: 'Whose account would a code sent to your phone unlock?',
    explanation:
      'A code sent to your phone opens your account. Thieves use a friend’s stolen account to ask for it, so the usual name proves nothing. Keeping it private keeps them out.',
  },
  {
    id: 'passwords-7',
    topic: 'Passwords',
    difficulty: 2,
    text: 'You forgot your password, so you pressed “Reset” on your homework site. Seconds later, a reset email arrives from that site.',
    choices: [
      { text: 'Open the link in the email and choose a new password', correct: true },
      { text: 'Report the email as a scam, because it has a link in it', correct: false },
    ],
    advice: 'Think about who started this, and when.',
    explanation:
      'You asked for this email and it came straight away, so using it gets you back in. Reporting it leaves you locked out. Be wary of reset emails you did not ask for.',
  },
  {
    id: 'passwords-8',
    topic: 'Passwords',
    difficulty: 2,
    text: 'A classmate watched you type your school password, and now says they know it.',
    choices: [
      { text: 'Change the number on the end straight away', correct: false },
      { text: 'Ask for help to change it to something completely different', correct: true },
    ],
    advice: 'If you knew someone’s old password, what would you try next?',
    explanation:
      'A small change is easy to guess for someone who saw the old password. A completely new one shuts them out. Your teacher can help you change it.',
  },
  {
    id: 'passwords-9',
    topic: 'Passwords',
    difficulty: 3,
    text: 'Your password manager, which your family set up, warns inside its own app that your game password was found in a leak.',
    choices: [
      { text: 'Believe it, and change the password in the game', correct: true },
      { text: 'Wait, and watch each day for strange logins', correct: false },
    ],
    advice: 'Where did this warning appear, and what would waiting cost?',
    explanation:
      'Password managers really do spot leaked passwords. Changing yours makes the leaked one useless. Watching for strange logins only warns you once someone has got in.',
  },
  {
    id: 'passwords-10',
    topic: 'Passwords',
    difficulty: 3,
    text: 'Your phone keeps showing “Approve this login?” for your email. You are not logging in anywhere.',
    choices: [
      { text: 'Refuse every one, then change your email password in its settings', correct: true },
      { text: 'Approve just one, so you can check where it is coming from', correct: false },
    ],
    advice: 'What has to happen before that question appears on your phone?',
    explanation:
      'Someone may have your password and be stuck at the second step. One approval lets them in. Refusing and changing the password keeps them out.',
  },
  {
    id: 'passwords-11',
    topic: 'Passwords',
    difficulty: 3,
    text: 'Someone got into your game account. You have it back and have set a new password. Its settings show a backup email address you do not know.',
    choices: [
      { text: 'Make the new password longer and report the thief', correct: false },
      { text: 'Remove that address and log out all other devices', correct: true },
    ],
    advice: 'How does someone get into an account when they do not know the password?',
    explanation:
      'A backup address can reset any password, however long. Removing it and logging out other devices closes the ways back in. Reporting helps too, but not on its own.',
  },
  {
    id: 'passwords-12',
    topic: 'Passwords',
    difficulty: 3,
    text: 'You need a new password for your email. You have two ideas, and have never used either before.',
    choices: [
      { text: 'Use your team’s name, with @ for a and 1! on the end', correct: false },
      { text: 'Use four unrelated words, all in small letters', correct: true },
    ],
    advice: 'Guessing programs know people’s habits. Which idea follows a habit?',
    explanation:
      'Guessing programs try team names and symbol swaps early on. Four random words make a much longer password with no pattern, so it takes far longer to crack.',
  },
]
