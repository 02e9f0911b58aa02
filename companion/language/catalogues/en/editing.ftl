### "Match my set": each topic's button, and its question.

match-my-set = Match my set
    .hint = What is different on yours?
delete-edition = Delete { $edition }?
    .hint = Games played on it are kept
which-side = Which side
    .all = Every side alike
    .one = Only { $colour }'s side
fewer = Fewer { counted.what }
more-of = More { counted.what }
# Any other $what is the number on a card.
counted =
    .what =
        { $what ->
            [spaces] spaces
            [pawns] pawns
            [characters] character tokens
            [candace] candace tokens
            [to_zoom] tokens for a zoom
            [sorry] Sorry!
           *[other] { $what }
        }
topic-spaces = Spaces
question-spaces = How long is a side?
    .hint = Count its spaces, with both corners
topic-colours = Colours
question-colours = Which colour is next?
    .hint = List them going round clockwise
rename = Rename { $colour }
earlier = Earlier { $colour }
    .detail = Earlier
name-the-colour = What is this colour called?
topic-exit = Start
question-exit = Where do you come out?
    .hint = Touch the space outside a Start
    .detail = The ring shows where we think it is. If yours differs, touch the right space.
topic-entry = Zone entry
question-entry = Where do you turn in?
    .hint = Touch the space by a Safety Zone
    .detail = { question-exit.detail }
topic-zone = Zone length
question-zone = How long is the Zone?
    .hint = Count its spaces, but not Home
topic-slides = Slides
question-slides = Where are the slides?
    .hint = Touch each one's two ends
    .other-end = Where does it end?
    .detail = To add a slide, touch where it begins, then where it ends. To remove one, touch it.
topic-slide-colours = Who slides
question-slide-colours = Who does it carry?
    .hint = Touch a slide, then its colours
topic-portals = Portals
question-portals = Where are the portals?
    .hint = Each is at the end of a slide
    .detail = Touch a slide to put a portal at its end. Touch it again to take the portal away.
topic-token-spaces = Token spaces
question-token-spaces = Where do you get tokens?
    .hint = Touch each token space
    .detail = Touch a space to give it a star. Touch a star to take it away.
topic-faces =
    { $chance ->
        [spinner] Spinner
       *[cards] Cards
    }
question-faces = How many of each?
    .hint = Count your cards, or the numbers on your spinner
cards-or-spinner = Cards or spinner
    .detail =
        { $chance ->
            [spinner] A spinner of { $count }
           *[cards] A deck of { $count }
        }
topic-tokens = Tokens
question-tokens = How many tokens?
    .hint = Count them in your box
    .characters = Character tokens
    .candace = Candace tokens
    .to_zoom = Tokens for a zoom
topic-pawns = Pawns
question-pawns = How many each?
    .hint = Count one colour
topic-characters = Characters
question-characters = Who has which colour?
    .hint = Touch one to change it
character-of = Character { $colour }
word-for-pawn = A playing piece
    .hint = It is called a "{ $word }".
word-for-switch = Changing places
    .hint = It is called a "{ $word }".
slides-show-colours = Slides
    .hint = Each carries the colours that it shows.
