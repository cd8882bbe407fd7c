format: 1
title: What if the rules change?
summary: Take up to five, race to a hundred, and try a game with a gap in it.
minutes: 15
game: take 1-5
method: remainders
teacher:
  aims: Pupils carry a method, not an answer, over to new rules, and recognise a game in disguise.
  materials: Thirty counters for each pair, and scrap paper for number lines.
  timings: |
    - 5 minutes: announce the new limit of five, and take predictions.
    - 15 minutes: pairs find the losing piles and a rule.
    - 10 minutes: race the class to 100, aloud.
    - 15 minutes: take 1, 3 or 4, with a number line.
  questions: |
    - Where did the 4 in the old rule come from?
    - What is the rule if you may take up to 99?
    - In the race, where is the pile of stones hiding?
  mistakes: |
    - Keeping the old rule. With a limit of five, `! 8 is winning`.
    - Guessing multiples of 5. But `! 5 is winning`: take them all.
    - Aiming for round numbers in the race. Count back from the target.
steps:
  - say: |
      A friend is tired of losing to you, and changes the game. Now a player may take
      **up to 5** stones. The last stone still wins.
  - play: 20
    method: search
  - say: Your old rule was built for the old game. Does it still work? Test it on a small pile.
  - ask: who-wins
    at: 8
    level: easy
    method: search
    hint: First find the smallest pile that cannot be taken in one turn.
  - say: The old answer has gone, but the old method is as good as ever. Work backwards.
  - ask: rule
    method: search
    prompt: You may take up to 5 stones. Which piles lose for the player to move? Give a rule.
  - claim: a pile is losing exactly when it is a multiple of 6
  - say: |
      The reason is the same as before. Whatever I take, from 1 to 5, you can make our two
      turns add up to 6. I cannot do that to you in one turn, because 6 is just out of reach.
  - ask: winning-move
    from: 13-47
    times: 2
  - ask: rule
    game: take 1-9
    method: search
    prompt: Now you may take up to 9. Which piles lose? Try to give the rule without a list.
  - say: |
      So for any limit, the losing piles are the multiples of **one more than the limit**.

      ## A race

      Here is a game with no stones. We start at 0 and take turns to add a number from 1 to
      10, saying the new total. Whoever says 100 wins.
  - play: 0
    game: race to 100 by 1-10
  - say: |
      The pile is hiding in the gap between the total and 100. Two turns can always be made
      to add 11, so count back from 100 in elevens. The totals to say are
      `= losing positions in 1-100`.
    game: race to 100 by 1-10
  - ask: winning-move
    game: race to 100 by 1-10
    from: 13-77
    where: winning
    times: 2
  - say: |
      ## A game with a gap

      Back to stones. This time you may take **1, 3 or 4**, but never 2. Now the turns cannot
      always be made to add up to the same number. When a trick fails, work backwards.
  - ask: losing-positions
    game: take 1,3,4
    over: 1-16
    method: search
  - show: outcomes
    game: take 1,3,4
    over: 0-20
  - say: |
      The gaps are uneven, but the pattern repeats. Here
      `! a pile is losing exactly when it has remainder 0 or 2 when divided by 7`.
    game: take 1,3,4
  - ask: winning-move
    game: take 1,3,4
    from: 17-40
    where: winning
  - ask: rule
    game: take 1,4
    level: hard
    method: search
    prompt: You may take 1 or 4, and nothing else. Which piles lose? Give a rule that uses remainders.
  - say: |
      ## Recap

      - With any limit, the losing piles are the multiples of one more than the limit.
      - A race to a target is the same game, played on the distance left.
      - For stranger rules, work backwards and watch for a pattern that repeats.
