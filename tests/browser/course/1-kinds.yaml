title: Questions
game: take 1-3
steps:
  - {ask: who-wins, at: 8, id: who}
  - say: The words that wait for an answer.
  - {ask: winning-move, at: 10, id: move}
  - {ask: all-winning-moves, game: nim, at: 3 5 7}
  - {ask: losing-positions, over: 1-12}
  - {ask: rule, game: take 1-5}
  - {ask: groups, at: 13}
  - {ask: nim-sum, game: nim, at: 1 2 3}
  - {ask: value, game: "take 1,3,4", at: 5}
  - {ask: missing-heap, game: nim, at: 1 4}
  - {ask: find-the-blunder, at: 21}
  - {ask: choice, prompt: Which year?, options: [1901, 1907, 1935], answer: 1901}
  - {ask: discuss, prompt: Why?, answer: Because of the pairs.}
  - {ask: winning-move, game: wythoff, at: 7 8}
  - {ask: winning-move, game: hackenbush, at: 0-1 1-2 0-3}
  - {ask: winning-move, game: kayles, at: 6}
  - {ask: winning-move, game: race to 100 by 1-10, at: 5}
  - {ask: winning-move, from: 9-30, where: winning, times: 2}
