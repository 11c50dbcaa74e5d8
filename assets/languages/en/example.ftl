### The names and hints of the example packs in `levels/`.

example-tour = From One Key to Ten
example-puzzles = Puzzles
example-sketches = Sketches to Finish
example-judge-sample = The Judge's Sample
example-failures = Ways to Fail
