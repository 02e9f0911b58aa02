### Trouble with files. None of this is spoken. Keys, values and the system's own $cause stay as
### they are.

file =
    .mistake = { $path }: { $mistake }
    .unreadable = cannot be read: { $cause }
    .not-a-file = expected an ordinary file, found a folder, pipe or device
    .too-large = too large; expected { $most } KiB at most
    .not-text = expected plain text; save it as UTF-8
    .other-alphabet = line { $line }: expected UTF-8, found an older encoding such as Windows-1251; save it as UTF-8
    .not-settings = not used; the settings are read from settings.toml only
    .empty = empty; expected an edition, such as `editions --show classic` prints
    .not-toml = expected a name that ends in .toml
    .too-many-digits = a number has far too many digits
    .too-deep = nested too deeply; expected { $most } levels at most
    .unused = { $path } was not used: { $mistake }
    .mistakes = { $path }: { $mistake } (and { $count } more)
line =
    .set-again = line { $line }: { $key } is set again, and the last one is used
    .repeated = line { $line }: expected each key and [heading] once only, found { $found }
    .value = line { $line }: expected a number, true, false, a [list] or text in quotes, found { $found }
    .unclosed = line { $line }: expected a closing quote or bracket, or a comma, found { $found }
    .other = line { $line }: expected key = value, a [heading] or a # comment, found { $found }
key =
    .wrong = { $key }: expected { $wanted }, found { $found }
    .twice = { $key }: expected once, found twice
    .missing = { $key }: missing; expected { $wanted }
    .unknown = { $key }: unknown key
    .unknown-among = { $key }: unknown key; expected one of { $wanted }
    .guess = { $mistake }. Did you mean { $guess }?
    .inside = { $key }.{ $name }
    .numbered = { $key } (number { $number })
wanted =
    .truth = true or false
    .number = a whole number
    .number-from = a whole number from { $least }
    .number-up-to = a whole number up to { $most }
    .number-between = a whole number from { $least } to { $most }
    .text = text in quotes
    .one-of = one of { $options }
    .keys = a table with the keys { $options }
    .table = a table of key = value
    .list = a list, each item { $item }
found =
    .list = a list
    .table = a table
    .huge = a huge number
    .none = none
games =
    .damaged = the saved games are damaged; starting the app rescues what it can
    .newer = the saved games are from a newer Sorry Companion, and are left untouched
    .in-use = another Sorry Companion is already using { $path }
    .unopened = No saved game can be opened: { $cause }.
    .newer-game = game { $id } is from a newer Sorry Companion; upgrade to open it
    .left-alone = One game is left as it is: { $cause }.
    .from-spares = The saved games are damaged, so their spare copies are being read.
    .rescuing = Mending the saved games…
    .mended = A saved file was damaged, and is mended. Every game is back. The old file is in { $path }.
    .brought-back = The file of saved games had gone. They are back, from their spare copies.
    .rescued =
        { $count ->
            [one] The saved games were damaged, and { $count } is not whole. The old files are in { $path }.
           *[other] The saved games were damaged, and { $count } are not whole. The old files are in { $path }.
        }
    .folder-gone = The data folder has gone, with its games. This game is being saved afresh.
    .unsaved = The game is not being saved: { $cause }.
    .not-saved = Not saved
    .exported = Saved in the data folder as { $path }
    .not-exported = The game could not be exported: { $cause }.
own-edition =
    .not-saved = Your edition could not be saved for other games: { $cause }.
    .not-deleted = It could not be deleted: { $cause }.
