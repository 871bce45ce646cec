import { inject, provide, reactive, watch, type InjectionKey } from 'vue'

/** What is in the panel's search box. */
export interface Query {
  text: string
  /** How many matches the person has moved on from the first. It is negative if they went back. */
  steps: number
}

const QUERY: InjectionKey<Query> = Symbol('query')

const emptyQuery = (): Query => reactive({ text: '', steps: 0 })

export function provideQuery(): Query {
  const query = emptyQuery()
  watch(
    () => query.text,
    () => (query.steps = 0),
    { flush: 'sync' },
  )
  provide(QUERY, query)
  return query
}

export const useQuery = (): Query => inject(QUERY, emptyQuery, true)
