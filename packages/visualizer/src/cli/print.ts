/** Prints a text. A reader that stops early, as `head` does, is no failure. */
export const print = (text: string): Promise<void> =>
  new Promise((done, fail) => {
    process.stdout.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EPIPE' ? done() : fail(error),
    )
    process.stdout.write(text, (error) => error ?? done())
  })
