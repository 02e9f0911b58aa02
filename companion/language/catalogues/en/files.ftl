### Trouble with files. None of this is spoken. Keys, values and the system's own $cause stay as
### they are.

file =
    .mistake = { $path }: { $mistake }
    .unreadable = cannot be read: { $cause }
    .not-a-file = expected an ordinary file, found a folder, pipe or device
    .too-large = too large; expected { $most } KiB at most
    .not-text = expected plain text; save it as UTF-8
    .not-unicode = line { $line }: expected UTF-8, found another encoding; save it as UTF-8
    .not-settings = not used; the settings are read from settings.toml only
    .empty = empty; expected an edition, such as `editions --show classic` prints
    .not-toml = expected a name that ends in .toml
    .too-many-digits = a number has far too many digits
    .too-deep = nested too deeply; expected { $most } levels at most
    .unused = { $path } was not used: { $mistake }
    .mistakes = { $path }: { $mistake } (and { $count } more)
    .bad-lines = more than { $most } lines have mistakes, starting with { $mistake }
    .unchangeable = laid out in a way that the app cannot change
    .settings-unsaved = That setting is not saved, and lasts only until you switch off: { $cause }.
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
own-edition =
    .not-saved = Your edition could not be saved for other games: { $cause }.
    .not-deleted = It could not be deleted: { $cause }.
