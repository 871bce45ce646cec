import { formatNumber } from '../i18n.ts'

/** Writes a number from 0 to 100 as a percentage. */
export const formatPercent = (percent: number): string => formatNumber(percent / 100, { style: 'percent' })

/** The money is pretend, so it is not the "US$" that some languages write. */
export const formatMoney = (dollars: number): string =>
  formatNumber(dollars, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: 0,
  }).replace('US', '')

/** Writes a running score as a scoreboard does, without thousands separators. */
export const formatPoints = (points: number): string => formatNumber(points, { useGrouping: false })

/** Rounds up, so that a countdown shows 0 only when the time is up. */
export const formatCountdown = (ms: number): string => formatNumber(Math.ceil(ms / 1000))
