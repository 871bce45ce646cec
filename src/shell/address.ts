/** The `wheel` in `#/wheel`, whether or not there is such a game. */
export const gameInAddress = (): string | undefined => /^#\/([\w-]+)\/?(\?|$)/.exec(location.hash)?.[1]
