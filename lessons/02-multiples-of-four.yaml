format: 1
title: Can you win every time?
summary: From a few small piles to a rule for all of them.
minutes: 12
game: take 1-3
method: remainders
teacher:
  aims: Pupils spot the losing piles, state a rule, and explain why it must go on for ever.
  materials: Twenty-one counters or paper flags for each pair.
  timings: |
    - 5 minutes: the class against you, from 21. Let them vote on who starts.
    - 10 minutes: pairs mark the losing piles up to 20.
    - 15 minutes: the rest of the sheet.
    - 15 minutes: collect rules, test them, and ask for the reason.
  questions: |
    - Your rule works up to 20. How do you know that it works at 400?
    - If I take 1, what do you take? If I take 3? What stays the same?
    - When is it polite, and also wise, to say "after you"?
  mistakes: |
    - Saying that the piles lose "for the second player". They lose for whoever must move.
    - Giving the number to leave as the number to take.
    - Offering "even numbers". Test it together: `! 2 is winning`.
steps:
  - say: |
      There are 21 flags on a beach. Two teams take turns to pull up **1, 2 or 3**, and the
      team that takes the last flag wins. It is the stone game again, with a bigger pile.
  - play: 21
    method: search
  - say: |
      Working back from 21 in your head is hard. It is easier to make a list once, and
      keep it. You know already that `! 4 and 8 are losing`.
  - ask: losing-positions
    over: 1-20
    level: easy
    method: search
  - show: outcomes
    over: 1-20
  - say: A list must stop somewhere. A rule need not. Make a guess, and I will test it.
  - ask: rule
    method: search
  - claim: a pile is losing exactly when it is a multiple of 4
  - say: |
      Do not just take my word for it. Ask *why*. Suppose that I face 20 stones.
      Watch what you can do after each of my moves.

      - If I take 1, you `= winning move from 19`.
      - If I take 2, you `= winning move from 18`.
      - If I take 3, you `= winning move from 17`.
  - ask: choice
    prompt: I face a multiple of 4 and take some stones. Which reply always keeps you in control?
    options:
      - Take the same number as I did.
      - Take as many as you can.
      - Take enough to make our two turns add up to 4.
    answer: c
    replies:
      - If I take 1 from 20 and you copy me, I face 18, and `! 18 is winning`.
      - If I take 2 from 20 and you take 3, I face 15, and `! 15 is winning`.
      - Then I face a multiple of 4 again.
  - say: |
      Each round removes exactly four stones. So I face 20, then 16, 12, 8, 4, and at last
      nothing at all. That reason works for any multiple of 4, however large.

      From any other pile, count off in fours. The stones left over are the **remainder**.
      Take those, and it is my turn at a multiple of 4.
  - ask: winning-move
    from: 13-50
    times: 3
  - say: |
      To win *every* time you need one more thing: the right to choose who starts. Look at
      the pile before you decide.
  - ask: who-wins
    from: 22-60
    times: 3
  - play: 24
    first: choose
  - ask: find-the-blunder
    from: 18-35
  - ask: winning-move
    from: 1001-9999
    where: winning
    level: hard
    hint: 100 is a multiple of 4. So which digits of the pile matter?
  - say: |
      ## Recap

      - In the 1-2-3 game, `! multiples of 4 are losing` for whoever must move.
      - From any other pile, take the remainder.
      - After that, make each pair of turns add up to 4.
      - If the pile starts at a multiple of 4, say "after you".
