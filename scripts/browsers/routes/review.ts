import type { Route } from '../visitor.ts'
import { X_WINS } from './table.ts'

/** The analysis is over once its progress bar has gone. */
const REVIEWED = '.review:not(:has(progress)) .review-chart'

export const review: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.play(...X_WINS)
    await visitor.click('Review')
    await visitor.look('classic', `${REVIEWED} .mistake`)
    await visitor.play(9)
    await visitor.look('exploring', '.review.exploring')
    await visitor.click('Copy or paste')
    await visitor.lookAtDialog('moves as text', 'textarea')
    await visitor.open('#/?review&x=Ivy&o=Noor&board=gomoku&moves=h8,a1,i8,a2,j8,a3,k8,a4,l8')
    await visitor.look('gomoku', REVIEWED)
    await visitor.open('#/?review&board=ultimate&moves=55,51,15')
    await visitor.look('ultimate', REVIEWED)
  },
}

export const past: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.choose('Past games')
    await visitor.look('empty', '.no-games')
    await visitor.click('Back to the board')
    await visitor.play(...X_WINS)
    await visitor.follow('#/?board=gomoku&moves=h8,a1,i8,a2,j8,a3,k8,a4')
    await visitor.play('l8')
    await visitor.reach('won')
    await visitor.choose('Past games')
    await visitor.look('list', '.final-position')
  },
}
