import { expect } from '../support/app.ts'

/** The theme and the sound. */
export const preferences = {
  actions: {
    async changeTheme({ person }, tab) {
      person.theme = person.theme === 'dark' ? 'light' : 'dark'
      await tab.chooseTheme(person.theme === 'dark' ? 'Dark' : 'Light')
    },
    async toggleSound({ person }, tab) {
      person.isSoundOn = !person.isSoundOn
      await tab.toggleSound()
    },
  },

  checkTab: ({ person }, tab) => expect(tab.page.locator('html')).toHaveAttribute('data-theme', person.theme),

  checkKept: ({ person }, tab) => tab.hasSound(person.isSoundOn),
}
