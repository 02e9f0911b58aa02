### Saved games and backups. None of this is spoken.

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
