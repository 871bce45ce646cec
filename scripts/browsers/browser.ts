export interface Size {
  width: number
  height: number
}

export interface Point {
  x: number
  y: number
}

/** The little that the tour needs of a browser, so that each engine can have a driver of its own. */
export interface Browser {
  /** It also moves the mouse to the corner, so that it hovers over nothing. */
  goto(url: string): Promise<unknown>
  /** Resolves to the value of an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>
  /** Sets the size of the page. It may resolve before the page has noticed. */
  resize(size: Size): Promise<unknown>
  clickAt(point: Point, button: 'left' | 'right'): Promise<unknown>
  press(character: string): Promise<unknown>
  /** A PNG of the window. */
  screenshot(): Promise<Uint8Array>
  close(): Promise<unknown>
}

/**
 * An expression that calls a function, which may not use anything around it. tsx wraps each inner function in a
 * call to `__name`, so the page is given one.
 */
export const toExpression = <Args extends unknown[]>(run: (...args: Args) => unknown, args: Args): string =>
  `((__name) => (${String(run)})(...${JSON.stringify(args)}))((named) => named)`
