### Saved games and backups. None of this is spoken.

games =
    .damaged = the saved games are damaged; starting the app rescues what it can
    .newer = the saved games are from a newer Sorry Companion, and are left untouched
    .in-use = another Sorry Companion is already using { $path }
    .unopened = No saved game can be opened: { $cause }.
    .newer-game = game { $id } is from a newer Sorry Companion; upgrade to open it
    .left-alone = One game is left as it is: { $cause }.
    .changed-elsewhere = its file was replaced while the app ran
    .rescuing = Checking the saved games…
    .mended = A file of saved games was damaged or missing. Every game is still here.
    .incomplete =
        { $count ->
            [one] The saved games were damaged, and { $count } is not whole.
           *[other] The saved games were damaged, and { $count } are not whole.
        }
    .unreadable = The saved games were damaged, and some may be missing.
    .diverged =
        { $count ->
            [one] One game was played on in two different ways. Both are kept, and it counts once.
           *[other] { $count } games were played on in two different ways. All are kept, and each counts once.
        }
    .overlay = This card is read-only. Nothing is saved, and all is lost at switch-off.
    .converted = { $path } is now saved as UTF-8. The original is { $original }.
    .quick-mode-moved = Quick mode is now each person's own, under the sliders by their name.
    .not-changed = That could not be done: { $cause }.
    .have-met = they have played in one game, so they are two people
    .no-memory = there is not enough memory
    .busy = another program is using the saved games
    .name-taken = someone is already called { $name }
    .unreadable-kept = The folder { $path } is kept, because it may hold lost games. It may hold names too.
    .edition-stays = Only this game's board went back. Match my set changes it for other games.
    .folder-gone = The data folder has gone, with its games. This game is being saved afresh.
    .unsaved = The game is not being saved: { $cause }.
    .not-saved = Not saved
    .exported = Saved in the data folder as { $path }
    .not-exported = The game could not be exported: { $cause }.
backup =
    .contents = { $parts }
    .games =
        { $count ->
            [one] { $count } game
           *[other] { $count } games
        }
    .people =
        { $count ->
            [one] { $count } person
           *[other] { $count } people
        }
    .editions =
        { $count ->
            [one] { $count } edition
           *[other] { $count } editions
        }
    .settings = the settings
    .added = Added { $contents }.
    .names = { $names } { $count ->
            [one] is
           *[other] are
        } now in the sticker book.
    .kept = The earlier file has something that this backup lacks, so it is kept as { $path }.
    .left-out = The file { $path } is too large to be used, and is left out.
    .not-whole = the games in { $path } cannot all be read, so no backup was written
    .nothing = there is nothing to back up in { $path }
    .in-the-way = { $path } is one of the data folder's own files
    .not-a-file = { $path } is not a file
    .too-large = { $path } is too large for a backup; expected { $most } MiB at most
    .foreign = { $path } is not a backup of Sorry Companion, or is damaged
    .damaged = { $path } is damaged
