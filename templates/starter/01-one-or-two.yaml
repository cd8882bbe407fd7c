# yaml-language-server: $schema=lesson.schema.json
# The line above gives editors such as VS Code completion for every key.
# Lessons come in the order of the numbers that start their file names.
format: 1
title: Can you take the last coin?
summary: A small game that you can solve completely.
minutes: 10

# The game for every step that names no other.
game: take 1-2
# What generated words call the stones.
objects: coin
# Hints and solutions will only try moves, so that they do not give the pattern away.
method: search

teacher:
  aims: Pupils work backwards to find the losing piles.
  materials: Twelve coins for each pair.

steps:
  # Prose is Markdown. After "|" you can type anything, as long as it is indented.
  - say: |
      Take **one or two** coins on your turn. Whoever takes the last coin wins.

  # A game against the solver.
  - play: 7

  # You never type the answer. The solver works it out.
  - ask: who-wins
    at: 3
    hint: Try both of your moves. What can I do next?

  # Words in backticks after "!" are checked, and those after "=" are filled in.
  # Change the 3 to a 4, and run "nimtutor check" to see what happens.
  - say: |
      So `! 3 is losing` for the player to move, and from seven coins you should
      `= winning move from 7`.

  # A figure, drawn by the solver.
  - show: outcomes
    over: 0-8

  # Each learner, and each worksheet, gets its own positions.
  - ask: winning-move
    from: 8-30
    where: winning
    times: 2

  - ask: rule

  - claim: a pile is losing exactly when it is a multiple of 3

# What "nimtutor handout" prints, as it is written here.
sheet:
  - show: rules
  - play: 7
  - ask: table
    over: 1-9
    prompt: Write **W** under each pile that wins for the player to move, and **L** under each that loses.
    # A hint is printed on easy sheets, as a tip.
    hint: If a move can reach an L, write W.
  - ask: replies
    at: 9
  - ask: rule
  - show: rules
    new-side: true
  - example: winning-move
    at: 5
  - ask: winning-move
    from: 8-20
    times: 3
  - ask: discuss
    level: [core, hard]
    prompt: Why does a pile of 30 lose for the player to move?
    answer: Whatever they take, the other player makes the two turns add up to 3.
