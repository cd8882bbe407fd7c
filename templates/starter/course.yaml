# About the whole course. Every key is optional.
format: 1
title: My course
language: en
# Progress is kept under this id, so the folder can be moved or shared.
# If you copy the folder to start another course, change the id in the copy.
id: COURSE-ID
glossary:
  Losing pile: One where the player about to move cannot win against good play.
