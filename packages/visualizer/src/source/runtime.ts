import type { AnyStateMachine } from 'xstate'
import type { FindSource } from '../chart/model.ts'
import { listDefinitions, partKey, type Definition } from './definitions.ts'
import { printProperty, printValue } from './print.ts'

/** A value that shares its property with others, in a list, is printed without the key. */
function printDefinition({ value, property }: Definition): string {
  const isAlone = property && Reflect.get(property.holder, property.key) === value
  return isAlone ? printProperty(property.key, value) : printValue(value)
}

/** Reads the code from the machine itself, which knows no files, lines, types or comments. */
export function runtimeSources(machine: AnyStateMachine): FindSource {
  const definitions = new Map(listDefinitions(machine).map((each) => [partKey(each.part), each]))
  return (part) => {
    const definition = definitions.get(partKey(part))
    return definition && { description: definition.description, code: printDefinition(definition) }
  }
}
