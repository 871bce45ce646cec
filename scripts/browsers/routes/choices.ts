import { enrol, logIn, TEACHER } from '../../client.ts'
import type { Route } from '../visitor.ts'

export const choices: Route = {
  async walk(visitor) {
    await visitor.open('#/choices')
    await visitor.look('menu', '.terminal input')
    await visitor.click('Play', 'Advice')
    await visitor.look('question', '.situation')
    await visitor.clickOn('[data-key="1"]')
    await visitor.look('feedback', '[data-key].right')
    await visitor.click('Next')
    while (!(await visitor.has('html[data-state*=".over"]'))) {
      await visitor.clickOn('[data-key="1"]')
      await visitor.click('Next')
    }
    await visitor.look('ending', '.terminal')
    await visitor.click('Scores')
    await visitor.look('scores', '.terminal table')
  },
}

const QUIZ = 'Question;Answer 1;Answer 2;Correct answer\nOpen the file?;Yes;No;2\nBroken;a;b;7'

/** Has a pupil answer a question, so that the report has something to draw. */
async function answerAsPupil(url: string): Promise<void> {
  const teacher = await logIn(() => url, TEACHER)
  const choices = ['Yes', 'No'].map((text) => ({ text, correct: text === 'No' }))
  await teacher('POST', 'questions', { text: 'Send a photo?', choices, difficulty: 1, topic: 'Strangers' })
  const cards = await enrol(teacher, 1)
  await teacher('PUT', 'classes/sets', { name: 'Class', sets: ['own'] })
  for (const card of cards) {
    const pupil = await logIn(() => url, card)
    const { id, turn } = await pupil<{ id: string; turn: number }>('POST', 'games', {})
    await pupil('POST', `games/${id}/answers`, { turn, choice: 0 })
  }
}

export const classroom: Route = {
  needs: ['classroom'],
  async walk(visitor) {
    await visitor.open('#/choices')
    await visitor.look('login', '[type=password]')
    await visitor.fill('.terminal input', TEACHER.username, TEACHER.password)
    await visitor.click('Log in', 'Admin')
    await visitor.look('questions', '.question-summary')
    await visitor.click('Add question')
    await visitor.lookAtDialog('question form')
    await visitor.click('Delete {id}')
    await visitor.lookAtDialog('confirmation')

    await visitor.click('Import')
    await visitor.fill('[type=file]', QUIZ)
    await visitor.look('import', '.question-summary')

    await visitor.click('Pupils', 'New class')
    await visitor.fill('dialog :is(input:not([type=file]), textarea)', '7B', 'Ann\nBo\nCy')
    await visitor.look('class form', 'dialog[open]')
    await visitor.click('Check names')
    await visitor.look('names', 'dialog li input')
    await visitor.click('Create class')
    await visitor.look('pupils', 'body:not(:has(dialog[open])) .login-cards li')
    await visitor.click('Rename class {name}')
    await visitor.lookAtDialog('class name')
    await visitor.click('Add a teacher')
    await visitor.lookAtDialog('teacher form')

    await visitor.click('Done with the cards', 'Discard cards', 'Sets')
    await visitor.look('sets', 'fieldset [type=checkbox]')
    await answerAsPupil(visitor.url)
    await visitor.click('Report')
    await visitor.look('report', 'table svg')
  },
}
