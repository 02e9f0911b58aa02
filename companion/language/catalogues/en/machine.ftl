### The machine itself: the first boot, the settings and the power.

splash =
    .title = Sorry Companion
    .detail = One moment…
card-installing =
    .title = Getting ready
    .detail = This takes a few minutes.
card-updating =
    .title = Updating
    .detail = Your games are safe.
card-no-wi-fi =
    .title = I need the internet, and this card has no Wi-Fi
    .detail = Plug in a network cable, or write the card again with Imager 2.
card-not-joined =
    .title = I can't join your Wi-Fi yet
    .detail = Move me nearer, check its name and password, or plug in a cable.
card-no-internet =
    .title = Your network doesn't reach the internet
    .detail = Check the router. I'll keep trying.
card-wrong-clock =
    .title = My clock is wrong, and I can't set it
    .detail = Try another network. I'll keep trying.
card-no-start =
    .title = The game can't start
    .detail = See sorry-companion/report.txt on the SD card.
card-failed =
    .title = Something went wrong
    .detail = See sorry-companion/log.txt on the SD card.
card-not-updated =
    .title = The update didn't work
    .detail = Your games are safe, and you can play as before.
asleep =
    .detail = Touch to wake

## The language. Each is named in its own words.

language-name =
    { $language ->
       *[en] English
        [es] Español
        [fr] Français
    }
    .greeting =
        { $language ->
           *[en] Hello!
            [es] ¡Hola!
            [fr] Salut !
        }
which-language = Which language?
    .detail = ¿Qué idioma? · Quelle langue ?
settings-language = English
    .detail = Language · Idioma · Langue

## The first boot

touch-the-star = Touch the star.
    .hint = That didn't add up. Touch the star.
    .detail = { $number } of { $count }
touch-the-arrow = Touch the arrow that points up.
arrow-top = Top
arrow-right = Right
arrow-bottom = Bottom
arrow-left = Left
press-your-button = Press your button
press-it-now = Press it now
    .detail = The real one, not the screen
no-button = I have no button
sound-test = Can you hear this?
did-you-hear =
    .title = Did you hear that?
    .detail =
        { $more ->
            [yes] { $output }. If not, I will try another
           *[no] { $output }
        }
output =
    .default = The usual speaker
    .headphones = Headphone socket
play-it-again = Play it again
no-sound-yet = No sound yet
    .hint = A Pi 5 needs a USB speaker
without-sound = Play without sound
    .detail = Everything is on the screen too
try-sound-again = Try again
    .detail = Plug in a speaker first

## Settings. A switch's .hint says what turning it on does, and any other says what its $value means.

settings = Settings
settings-playing = Playing
    .detail = One button, less motion, lock
setting-one_button = One-button play
    .hint = Press for the next choice. Hold to take it.
setting-reduced_motion = Reduced motion
    .hint = Stops the spins and the flying pawns.
setting-grown_up_lock = Grown-up lock
    .hint = Asks a sum before fixes and settings.
settings-sound = Sound
    .detail = Speaker, voice and speed
setting-sound_device = Speaker
    .hint = { $name }.
# $offered is "no" for a value that was typed into the settings file.
setting-volume = Volume
    .hint =
        { $offered ->
           *[yes] { $level } out of 10.
            [no] { $value }.
        }
setting-speech_speed = Speech speed
    .hint =
        { $value ->
            [130] Slow.
            [160] Steady.
            [190] Quick.
           *[other] { $value }.
        }
setting-natural_voice = Natural voice
    .hint = Speaks in the recorded voice.
settings-screen = Screen
    .detail = Rotation, touch and dimming
setting-screen_turns = Turn the picture
    .hint =
        { $value ->
           *[0] Not turned.
            [1] A quarter turn.
            [2] Upside down.
            [3] Three quarters.
        }
turn-the-touch = Turn the touch
    .hint = Touch four stars to line it up.
setting-dim_minutes = Dim when idle
    .hint =
        { $value ->
            [0] Never.
            [one] After { $value } minute.
           *[other] After { $value } minutes.
        }
setting-touch_driver = Touch driver
    .hint =
        { $value ->
           *[sdl] The usual one.
            [mtdev] { $value }, from the next start.
        }
settings-builder = For the builder
    .detail = Pins, button box, touch driver
our-boxes = Our boxes
    .hint = The editions that a new game offers.
our-box = { $edition }
    .hint = We have this one.
setting-button_pin = Button pin
    .hint = GPIO { $value }.
setting-lamp_pin = Lamp pin
    .hint =
        { $value ->
            [none] No lamp.
           *[other] GPIO { $value }.
        }
which-pin =
    { $lamp ->
        [yes] Which pin is the lamp on?
       *[no] Which pin is the button on?
    }
    .hint = GPIO (BCM) numbers, not places on the header
no-pin = None
setting-serial_port = Button box
    .hint =
        { $value ->
            [auto] Found by itself.
            [off] Not used.
           *[other] { $name }.
        }

## A USB stick

usb-stick = USB stick
    .hint = Plug one in, and then choose
stick-back-up = Back up
    .detail = Copies games and people to the stick
stick-restore = Restore
    .detail = Adds games and people from the stick
stick-report = Bug report
    .detail = Saves one on the stick, with no names
which-backup = Which backup?
    .hint = Nothing here will be lost
backup-number = Backup { $number }
named-backup = Another backup
stick-busy = Leave the stick in
    .detail = One moment…
stick-done = All done
stick-failed = That did not work
pull-the-stick = You can pull the stick out
stick =
    .backed-up = { $path } holds { $contents }.
    .saved = Saved on the stick as { $path }.
    .exported = Saved on the stick as { $path }. { $table } has every game.
    .nothing-new = All that it holds is here already.
    .and-note = { $said } { $note }
    .and-safe = { $said } { pull-the-stick }.
    .no-backup = There is no backup in the stick's top folder.
    .missing = No USB stick is plugged in.
    .other-format = This stick is not FAT or exFAT. Try another.
    .unreadable = The stick cannot be read. Try another.
    .read-only = Nothing can be written on this stick. It is locked or damaged.
    .full = The stick is full.
    .pulled = The stick came out too soon. Plug it in and try again.

## Power

power-off = Power off
ask-switch-off = Switch off?
whether-kept =
    { $unsaved ->
       *[nothing] Your game is kept for next time
        [game] Your game is not saved. Switching off will lose it
        [settings] Your game is kept, but a setting is not saved
    }
keep-playing = Keep playing
switch-off = Switch off
switching-off = Switching off
goodbye = Goodbye!
    .detail = Unplug when the screen goes dark.
