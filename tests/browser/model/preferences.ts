import { expect } from '../support/app.ts'

/** The theme and the sound. */
export const preferences = {
  actions: {
    async changeTheme({ person }, tab) {
      person.theme = person.theme === 'dark' ? 'light' : 'dark'
      await tab.choose(person.theme === 'dark' ? 'Dark' : 'Light')
    },
    async toggleSound({ person }, tab) {
      person.isSoundOn = !person.isSoundOn
      await tab.choose('Sound')
    },
  },

  checkTab: ({ person }, tab) => expect(tab.page.locator('html')).toHaveAttribute('data-theme', person.theme),

  async checkKept({ person }, tab) {
    await tab.button('Menu').click()
    const sound = tab.page.getByRole('menuitemcheckbox', { name: 'Sound' })
    await expect(sound).toBeChecked({ checked: person.isSoundOn })
    await tab.press('Escape')
  },
}
