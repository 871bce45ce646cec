import { computed, reactive, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import type { NameOf } from '../actors/names.ts'
import type { Identity, Moment, Track } from '../recorder/track.ts'
import { createMerger, type Entry } from './entries.ts'
import { foldRuns, type Gap, type Row } from './rows.ts'

/** How many rows are drawn at first, and how many more each press shows. */
const PAGE = 40

interface Sources {
  tracks: () => readonly Track[]
  nameOf: NameOf
  shown: () => Track | undefined
  /** The past moment that is on show, which is never folded away. */
  visited: () => Moment | undefined
  isHeld: () => boolean
}

export interface Filter {
  text: string
  isOnlyShown: boolean
  hiddenTypes: Set<string>
  /** Entries up to this order have been cleared. */
  clearedTo: number
}

export interface Timeline {
  filter: Filter
  isPaused: ShallowRef<boolean>
  page: ComputedRef<{ rows: Row[]; hasOlder: boolean }>
  isNewest: (entry: Entry) => boolean
  clear: () => void
  showOlder: () => void
  unfold: (gap: Gap) => void
}

/** Remembers the answers of a test, since thousands of entries have the same few types and actors. */
function remember<Key>(test: (key: Key) => boolean): (key: Key) => boolean {
  const answers = new Map<Key, boolean>()
  return (key) => {
    const answer = answers.get(key) ?? test(key)
    answers.set(key, answer)
    return answer
  }
}

function matchWord(word: string, nameOf: NameOf): (entry: Entry) => boolean {
  const inType = remember((type: string) => type.toLowerCase().includes(word))
  const inName = remember((actor: Identity) => nameOf(actor).toLowerCase().includes(word))
  return ({ type, track, moment: { sender } }) =>
    inType(type) || inName(track) || (!!sender && inName(sender))
}

/** The events of all actors as one list, which can be filtered, paused and cleared. */
export function useTimeline({ tracks, nameOf, shown, visited, isHeld }: Sources): Timeline {
  const merge = createMerger()
  const isPaused = shallowRef(false)
  const entries = computed<readonly Entry[]>((previous) =>
    previous && (isPaused.value || isHeld()) ? previous : merge(tracks()),
  )

  const filter = reactive<Filter>({ text: '', isOnlyShown: false, hiddenTypes: new Set(), clearedTo: 0 })
  const filtered = computed(() => {
    const { text, isOnlyShown, clearedTo } = filter
    const hidden = new Set(filter.hiddenTypes)
    const only = isOnlyShown ? shown() : undefined
    const tests = (text.toLowerCase().match(/\S+/g) ?? []).map((word) => matchWord(word, nameOf))
    if (clearedTo > 0) tests.push(({ order }) => order > clearedTo)
    if (hidden.size > 0) tests.push(({ type }) => !hidden.has(type))
    if (only) tests.push(({ track, moment }) => track === only || moment.sender?.key === only.key)
    return tests.reduce((left, test) => left.filter(test), entries.value)
  })

  const limit = shallowRef(PAGE)
  const unfolded = shallowRef<{ from: number; to: number }[]>([])
  const page = computed(() => {
    const [order, ranges] = [visited()?.order, unfolded.value]
    const isWanted = (entry: Entry): boolean =>
      entry.order === order ||
      (ranges.length > 0 && ranges.some(({ from, to }) => from <= entry.order && entry.order <= to))
    return foldRuns(filtered.value, limit.value, isWanted)
  })

  function unfold({ order, folded }: Gap): void {
    const newest = filtered.value.findLastIndex((entry) => entry.order === order)
    const count = Math.min(folded, PAGE)
    unfolded.value = [...unfolded.value, { from: filtered.value[newest - count + 1]?.order ?? 0, to: order }]
    limit.value += count
  }

  function clear(): void {
    filter.clearedTo = entries.value.at(-1)?.order ?? 0
    limit.value = PAGE
    unfolded.value = []
  }

  return {
    filter,
    isPaused,
    page,
    isNewest: ({ order }) => tracks().every(({ log }) => (log.at(-1)?.order ?? 0) <= order),
    clear,
    showOlder: () => void (limit.value += PAGE),
    unfold,
  }
}
