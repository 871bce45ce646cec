import { expect } from '@playwright/test'
import { BUILT_IN } from '#machines/choices/questions/index.ts'

export const showsGauges = (page, reputation, turn) =>
  expect(page.locator('.gauges')).toHaveText(
    new RegExp(`Reputation ${reputation}\\b.*Turn ${turn}\\s*Virus ${100 - reputation}\\b`),
  )

export const situation = (page) => page.locator('.situation .caret')

/** In a classroom, the explanation stays until the server has said which question is next. */
export async function goOn(app) {
  await app.button('Next').click()
  await expect(app.button('Next')).toBeHidden()
}

/** Answers the built-in question on the screen, and reads the explanation. */
export async function answer(app, isRight = true) {
  const text = await situation(app.page).textContent()
  const { choices, explanation } = BUILT_IN.find((question) => question.text === text)
  await app.button(choices.find(({ correct }) => correct === isRight).text).click()
  await expect(app.status).toContainText(explanation)
  await goOn(app)
}
