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
            [one] One game was played on in two different ways. Both are under All games.
           *[other] { $count } games were played on in two different ways. All are under All games.
        }
    .overlay = This card is read-only. Nothing is saved, and all is lost at switch-off.
    .converted = { $path } is now saved as UTF-8. The original is { $original }.
    .not-changed = That could not be done: { $cause }.
    .have-met = they have played in one game, so they are two people
    .edition-stays = Only this game's board went back. Match my set changes it for other games.
    .folder-gone = The data folder has gone, with its games. This game is being saved afresh.
    .unsaved = The game is not being saved: { $cause }.
    .not-saved = Not saved
    .exported = Saved in the data folder as { $path }
    .not-exported = The game could not be exported: { $cause }.
backup =
    .contents = { backup.games }, { backup.people }{ $has_settings ->
            [yes] , { backup.editions } and the settings
           *[no] {" "}and { backup.editions }
        }
    .games =
        { $games ->
            [one] { $games } game
           *[other] { $games } games
        }
    .people =
        { $people ->
            [one] { $people } person
           *[other] { $people } people
        }
    .editions =
        { $editions ->
            [one] { $editions } edition
           *[other] { $editions } editions
        }
    .nothing = there is nothing to back up in { $path }
    .in-the-way = { $path } is one of the data folder's own files
    .not-a-file = { $path } is not a file
    .too-large = { $path } is too large for a backup; expected { $most } MiB at most
    .foreign = { $path } is not a backup of Sorry Companion, or is damaged
    .damaged = { $path } is damaged
