### Labels that many screens share. One-button play reads out every label.

back = Back
next = Next
done = Done
close = Close
cancel = Cancel
save = Save
delete = Delete
previous = Previous
more = More
newer = Newer
older = Older
yes = Yes
no = No
undo = Undo
redo = Redo
repeat = Repeat
try-again = Try again
erase = Erase
space = Space
keep-it = Keep it
delete-it = Delete it
players = { $players }
carry-on = Carry on
    .detail = Back to the game
play-again = Play again
    .detail = Same board, from the start
new-game = New game
    .detail = Other players, or another board

## The keyboard. Its .letters and its .accents are each 27 keys at most.

keyboard =
    .letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ-
    .accents = ÀÁÂÄÃÅÇÈÉÊËÍÎÏŁÑÓÔÖØŠÚÙÜŽß'
keys-letters = Letters
    .detail = ABC
keys-accents = Accents
    .detail = ÄÉÑ
keys-digits = Numbers
    .detail = 123
key-capital = Capital
    .detail = Aa
name-is-full = No more fits. A name can have { $most } letters.
key-hyphen = Hyphen
key-apostrophe = Apostrophe

## The grown-up lock

ask-grown-up = Ask a grown-up
    .hint = Answer this to go on
    .sum = { $one } × { $other }
wrong-sum = Not quite. Try this one

## A switch, once it has been tapped

toggled =
    { $value ->
        [yes] On.
       *[no] Off.
    }
