import { hash, verify } from '@node-rs/argon2'
import { createHash, randomBytes, randomInt } from 'node:crypto'

/** Argon2id, which is the library's default, at OWASP's minimum cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }

/** At most two hashes run at once, which bounds their memory and leaves threads free for reading files. */
const queues: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()]

function withHashLimit<T>(work: () => Promise<T>): Promise<T> {
  const result = Promise.resolve(queues.shift()).then(work)
  queues.push(result.catch(() => undefined))
  return result
}

export const hashPassword = (password: string): Promise<string> => withHashLimit(() => hash(password, COST))

/** Takes as long for an unknown user as for a known one, so that timing does not reveal which names exist. */
export const verifyPassword = (password: string, stored?: string): Promise<boolean> =>
  stored ? withHashLimit(() => verify(stored, password)) : hashPassword(password).then(() => false)

export const randomToken = (bytes: number): string => randomBytes(bytes).toString('hex')

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('base64url')

const ADJECTIVES =
  `amber bold brave bright calm clever cool cosy crisp eager fair fancy fast fizzy fresh gentle glad golden
grand green happy jolly keen kind lively lucky magic merry mighty minty neat noble polite proud purple quick quiet
rapid royal shiny silver smart snowy speedy sunny super swift tidy warm wise`.split(/\s/)

const NOUNS =
  `acorn apple arrow badger beach boat brook cactus castle cloud comet daisy dragon drum eagle falcon forest
garden island kite koala lake lemon lion mango maple meadow moon ocean olive otter owl panda pebble piano planet puffin
rabbit river robin robot rocket seal star tiger train tulip violin willow zebra`.split(/\s/)

/** Makes a password such as `sunny-otter-47`. It avoids 0 and 1, which look like letters. */
export function easyPassword(): string {
  const digits = `${randomInt(2, 10)}${randomInt(2, 8)}`
  return [ADJECTIVES[randomInt(ADJECTIVES.length)], NOUNS[randomInt(NOUNS.length)], digits].join('-')
}
