format: 1
title: Which branch would you cut?
summary: A game played on drawings, with no stones and no numbers in sight.
minutes: 15
game: hackenbush
method: values
teacher:
  aims: Pupils find the value of a picture by turning branches and rings into stalks, and use it to choose a cut.
  materials: Small whiteboards, or pencils and erasers.
  timings: |
    - 10 minutes: pairs draw a picture of about eight edges, and play it.
    - 10 minutes: stalks, then a fork, on the board.
    - 15 minutes: the sheet. Have pupils write a number beside each edge, from the tips down.
    - 10 minutes: each pupil designs a picture worth 0, and offers a partner first cut.
  questions: |
    - What is a stalk of five edges, in a game that you know?
    - Why do two equal branches cancel?
    - Can you draw a big picture that is worth only 1?
  mistakes: |
    - Counting the edges instead of finding the value.
    - Adding branches in the ordinary way, or forgetting to add 1 for the edge below them.
    - Rubbing out part of a ring that still reaches the ground the other way round.
steps:
  - say: |
      This is **Hackenbush**. A picture made of edges stands on the ground. On your turn, cut one
      edge. Anything that no longer reaches the ground falls away. The last cut wins.
  - play: 0-1 1-2 1-3 3-4 0-5 5-6
    method: search
  - say: Start with the plainest pictures, which are bare **stalks**.
  - ask: winning-move
    at: 0-1 1-2 0-3 3-4 4-5 5-6
    level: easy
    method: search
    hint: One cut can shorten a stalk to any height. Have you met a game like that?
  - say: |
      One cut can leave a stalk at any smaller height. So a stalk is a Nim heap, and its value is its
      number of edges. You know how to play a whole field of them.
  - ask: winning-move
    from: 3 stalks of 1-5
    where: winning
  - say: |
      ## Branches

      Here is a fork. Find its value as you would for any game: list what each cut leaves, and
      take the least value that is missing.
  - ask: value
    at: 0-1 1-2 1-3
    level: easy
    hint: Cutting the trunk leaves nothing. Cutting a twig leaves a stalk. How tall?
  - say: |
      The two twigs cancel, like two equal heaps, and only the trunk counts. That always
      happens: branches that meet act like one stalk, whose height is their **nim-sum**.

      So work down from the tips. Each edge is worth **one more** than the nim-sum of what it
      carries.
  - show: board
    at: 0-1 1-2 2-3 1-4
  - say: |
      Edge a carries branches of 2 and 1. Their nim-sum is 3. Add one for edge a itself, and
      `! this picture has value 4`.
    at: 0-1 1-2 2-3 1-4
  - ask: value
    from: trees of 5-7 edges
    times: 2
  - ask: winning-move
    from: trees of 5-8 edges
    where: winning
  - say: |
      ## Rings

      A ring has no tips to start from, and one cut does not bring it down. Try the smallest case,
      in which two edges hold each other up.
  - ask: who-wins
    at: 0-1 0-1
    method: search
  - say: |
      The rule for rings is neat, though its proof is long. **Squeeze** all the joints of a ring into
      one point. Each of its edges becomes a loop, and a loop is worth 1, like a twig. So an even ring
      cancels, and an odd ring is worth 1. The ground counts as a single joint.
  - show: board
    at: 0-1 1-2 2-3 1-3
  - say: |
      This ring has three edges, so it is worth 1. Add one for the stem, and `! this picture has value 2`.
    at: 0-1 1-2 2-3 1-3
  - ask: value
    at: 0-1 1-2 2-3 1-3 2-4 4-4
    prompt: The same ring has grown a twig, with a loop on its tip. When a ring is squeezed, what grows from it comes along. What is this picture worth?
  - ask: value
    from: pictures of 5-7 edges
    times: 2
  - say: |
      You can find the proof in *Winning Ways*, a book of 1982 by Elwyn Berlekamp, John Conway and
      Richard Guy. Now for a whole game. Find the value before you cut.
  - play: 0-1 0-2 1-2 1-3 2-3 0-4 4-5 4-6 6-7
  - ask: all-winning-moves
    from: pictures of 8-10 edges
    where: 1-3 winning moves
    level: hard
  - say: |
      ## Recap

      - A stalk is a Nim heap.
      - An edge is worth one more than the nim-sum of what it carries.
      - Squeeze each ring to a point, and count its edges as loops worth 1.
      - Cut so as to leave value 0.
