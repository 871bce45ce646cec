import type { AnyStateMachine } from 'xstate'
import type { FindSource, Source } from '../chart/model.ts'
import { readIgnores } from '../check/ignores.ts'
import { listDefinitions, partKey, type Definition } from '../source/definitions.ts'
import { runtimeSources } from '../source/runtime.ts'
import { isObject, notePlaces, type Place } from './registry.ts'

/** `setup()` copies a machine's config. The literal that was copied is known by the values that it shares. */
function findLiteral(copy: object): object {
  const { objects, owners } = notePlaces()
  if (objects.has(copy) || !('schemas' in copy)) return copy
  const entries = Object.entries(copy).filter(([key]) => key !== 'schemas')
  const candidates = entries.flatMap(([, value]) => (isObject(value) && owners.get(value)) || [])
  return candidates.find((each) => entries.every(([key, value]) => Reflect.get(each, key) === value)) ?? copy
}

/** Finds where a part of a chart is written, if its code was marked. */
export function findPlace({ part, value, property }: Definition): Place | undefined {
  const { objects, properties, values } = notePlaces()
  // A state or a transition that is an object may be written far from where it is used.
  const isWhole = part.kind === 'state' || part.kind === 'transition'
  const own = isWhole && isObject(value) ? objects.get(findLiteral(value)) : undefined
  if (own || !property) return own
  const { key, holder, original = findLiteral(holder) } = property
  const byValue = isObject(value) ? values.get(value)?.get(key) : undefined
  // A computed key has no place, so the object around it stands in.
  return properties.get(original)?.get(key) ?? byValue ?? objects.get(original)
}

function readDocComment(before: string): string | undefined {
  const text = before.trimEnd()
  if (!text.endsWith('*/')) return undefined
  const comment = text.slice(text.lastIndexOf('/**'), -2)
  if (!comment.startsWith('/**') || comment.includes('*/')) return undefined
  return comment
    .slice(2)
    .replace(/(^|\n)\s*\*/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
}

let lastScript = { encodedText: '', text: '', lineStarts: [0] }

/** A chart's parts are mostly in one script, which would be slow to decode for each of them. */
function decode(encodedText: string): typeof lastScript {
  if (encodedText !== lastScript.encodedText) {
    const text = decodeURIComponent(encodedText)
    const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
    lastScript = { encodedText, text, lineStarts }
  }
  return lastScript
}

/** The code at a place, without the indentation of its first line, and the doc comment above it. */
export function readSource({ origin: [file, firstLine, encodedText], start, end }: Place): Source {
  const { text, lineStarts } = decode(encodedText)
  const before = text.slice(0, start)
  const lineIndex = lineStarts.findLastIndex((lineStart) => lineStart <= start)
  const margin = /^[ \t]*/.exec(before.slice(lineStarts[lineIndex]))?.[0] ?? ''
  return {
    description: readDocComment(before),
    file,
    line: firstLine + lineIndex,
    code: text.slice(start, end).replaceAll('\r', '').replaceAll(`\n${margin}`, '\n'),
    ignores: readIgnores(before, text.slice(start)),
  }
}

function findUse({ use }: Definition): Source['use'] {
  const place = use && notePlaces().objects.get(use)
  if (!place) return undefined
  const { file, line, ignores } = readSource(place)
  return { file, line, ignores }
}

/** A property such as `fetchUser,` says nothing, so the declaration of that name is shown in its place. */
function findSource(definition: Definition): Source | undefined {
  const place = findPlace(definition)
  if (!place) return undefined
  const { value } = definition
  const declaration = place.isReference && isObject(value) ? notePlaces().declarations.get(value) : undefined
  const written = readSource(place)
  const source = declaration ? readSource(declaration) : written
  const description = definition.description ?? written.description ?? source.description
  return { ...source, description, use: findUse(definition) }
}

/** The sources of a running machine, as they were written. Parts that were not marked are read from the machine. */
export function markedSources(machine: AnyStateMachine): FindSource {
  const definitions = new Map(listDefinitions(machine).map((each) => [partKey(each.part), each]))
  const fromMachine = runtimeSources(machine)
  return (part) => {
    const definition = definitions.get(partKey(part))
    return (definition && findSource(definition)) ?? fromMachine(part)
  }
}
