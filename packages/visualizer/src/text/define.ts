/** Sentences by name. A placeholder is a name in braces, such as `{event}`. */
interface Catalogue {
  readonly [name: string]: string | Catalogue
}

/** The dotted key of every sentence in a catalogue. */
type Key<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Key<Tree[Name]>}`
}[keyof Tree & string]

/** Gives a sentence in another language, with its placeholders filled in, or undefined to leave it in English. */
export type Translator = (key: string, values: object) => string | undefined

/** Every sentence of the catalogues that have loaded, by its key. */
export const ENGLISH: Record<string, string> = {}

let translator: Translator | undefined

/** Puts the panel in another language. If the translator reads anything reactive, the panel follows it. */
export function translateWith(chosen: Translator): void {
  translator = chosen
}

function register(prefix: string, catalogue: Catalogue): void {
  for (const [name, entry] of Object.entries(catalogue)) {
    if (typeof entry === 'string') ENGLISH[`${prefix}.${name}`] = entry
    else register(`${prefix}.${name}`, entry)
  }
}

const fillIn = (sentence: string, values: object): string =>
  sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(Reflect.get(values, name)))

/** Adds one area's sentences, and returns the function that looks them up. */
export function defineText<const Tree extends Catalogue>(
  area: string,
  catalogue: Tree,
): (key: Key<Tree>, values?: object) => string {
  register(area, catalogue)
  return (key, values = {}) => {
    const id = `${area}.${key}`
    return translator?.(id, values) ?? fillIn(ENGLISH[id] ?? id, values)
  }
}
