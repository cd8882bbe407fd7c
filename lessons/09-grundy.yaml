format: 1
title: What is a heap really worth?
summary: Several heaps, new rules, and one idea that handles them all.
minutes: 15
game: take 1-3
method: values
teacher:
  aims: Pupils find values by the least missing number, and win sums of games by the nim-sum of the values.
  materials: Counters, and ten pencils or skittles for Kayles.
  timings: |
    - 10 minutes: two heaps with a limit of three. Let the nim-sum fail.
    - 15 minutes: build the row of values together, then pairs do take 1, 3 or 4.
    - 15 minutes: the sheet.
    - 5 minutes: Kayles with pencils.
  questions: |
    - What can a Nim heap of 3 move to? What can it not move to?
    - If I move to a bigger value, what do you do?
    - Why is "winning or losing" not enough to know about each heap?
  mistakes: |
    - Using the sizes of the heaps. With a limit of three, `! 1 5 is losing`, though the sizes differ.
    - Taking one more than the largest value reached, instead of the least one missing.
    - Forgetting that a move may raise a value.
steps:
  - say: |
      Mix your two games. There are several heaps, as in Nim, but you may take only **1, 2 or 3**
      from one of them. The last stone wins.
  - play: 5 7
    method: search
  - say: In Nim, two unequal heaps always win. See whether that survives.
  - ask: who-wins
    at: 1 5
    level: easy
    method: search
  - say: |
      So `! 1 5 is losing`, just like 1 1. Under these rules a heap of 5 acts like a Nim heap
      of `= value of 5`. We call that its **value**.

      A Nim heap of 3 can move to 0, 1 or 2, but not to 3. So anything is worth 3 if it
      can reach values 0, 1 and 2, but not 3. In general, list the values that you can move to. The
      value is the **least number missing** from the list.
  - show: values
    over: 0-3
  - say: |
      An empty heap has no moves, so `! 0 has value 0`. A heap of 1 can reach only value 0, so
      `! 1 has value 1`. And so on up. Now do the next one.
  - ask: value
    at: 4
    level: easy
  - show: values
    over: 0-11
  - say: |
      Here the values are the remainders, and `! a pile is losing exactly when its value is 0`.

      With several heaps, swap each for its value and play Nim. If I move to a *higher* value,
      you just move back down to the old one.
  - claim: a position is losing exactly when its value is 0
    over: 3 heaps of 0-12
  - say: The value of several heaps is the nim-sum of their values.
  - ask: value
    from: 3 heaps of 4-15
  - ask: winning-move
    from: 3 heaps of 2-12
    times: 2
  - say: |
      The least missing number works for any rules. When you may take 1, 3 or 4, the heaps from
      0 to 4 have values `= values of 0-4`.
    game: take 1,3,4
  - ask: value
    game: take 1,3,4
    from: 5-13
    times: 2
  - say: |
      ## Kayles

      Pins stand in a row. Knock down one pin, or two that stand side by side. The last pin wins.

      A gap splits the row in two, and two rows are worth the nim-sum of their values. Rows of 0
      to 3 pins have values `= values of 0-3`.
    game: kayles
  - ask: value
    game: kayles
    at: 4
    hint: The moves leave 3, or 1 and 2, or 2, or 1 and 1. What is each worth?
  - show: values
    game: kayles
    over: 0-8
  - play: 2 6
    game: kayles
  - say: |
      Roland Sprague in 1935 and Patrick Grundy in 1939 each proved that this always works. Take any
      game where both players have the same moves, play must end, and the last move wins. Every
      position in it is a Nim heap in disguise.
  - ask: all-winning-moves
    from: 4-12 1-3 5-11
    where: at least 2 winning moves
    level: hard
    hint: A winning move may raise a heap's value.
  - say: |
      ## Recap

      - A position's value is the least number missing from the values that it can move to.
      - Value 0 loses for the player to move.
      - For games side by side, take the nim-sum of the values, not of the sizes.
