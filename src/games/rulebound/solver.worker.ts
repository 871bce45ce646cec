import { solve, type Problem } from '#machines/rulebound/engine/solver.ts'

onmessage = ({ data }: MessageEvent<Problem>) => postMessage(solve(data, performance))
