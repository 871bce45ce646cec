import { LESSONS } from '#machines/tic-tac-toe/learn/lessons.ts'
import type { Route, Visitor } from '../visitor.ts'

const LINES = ['123', '456', '789', '147', '258', '369', '159', '357']

const inLesson = (state: string): string =>
  `html[data-state~="screens.learn.open.lesson.${state}"] .puzzle-screen`

/** An empty square that completes a line for X, or one that does not. */
async function findSquare(visitor: Visitor, wins: boolean): Promise<string> {
  const listSquares = (mark: string): Promise<string[]> =>
    visitor.run(
      (wanted) =>
        Array.from(
          document.querySelectorAll<HTMLElement>(`[data-mark="${wanted}"]`),
          (square) => `${square.dataset.square}`,
        ),
      mark,
    )
  const own = await listSquares('X')
  const completesLine = (square: string): boolean =>
    LINES.some((line) => [...line].every((each) => each === square || own.includes(each)))
  return (await listSquares('')).find((square) => completesLine(square) === wins) ?? ''
}

export const learn: Route = {
  needs: ['heldTimers'],
  async walk(visitor) {
    await visitor.open('#/?learn')
    await visitor.look('showing', inLesson('showing'))
    await visitor.click('Skip')
    await visitor.look('your turn', inLesson('yourTurn'))
    await visitor.play(await findSquare(visitor, false))
    await visitor.fireTimersUntil(inLesson('refuted.playedOut'))
    await visitor.look('wrong move', '.lesson-board')
    await visitor.click('Try again')
    while (!(await visitor.has(inLesson('solved.learnt')))) {
      await visitor.play(await findSquare(visitor, true))
      await visitor.fireTimersUntil(`${inLesson('yourTurn')}, ${inLesson('solved.learnt')}`)
    }
    await visitor.look('learnt', '.puzzle-screen')
    for (const place of LESSONS.keys()) {
      if (place === 0) continue
      await visitor.clickOn(`.path li:nth-child(${place + 1}) button`)
      await visitor.look(`lesson ${place + 1}`, inLesson('showing'))
    }
  },
}
