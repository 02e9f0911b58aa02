"""A kind sentence for every refusal."""

from companion.dialogue.names import Names, capital, counted
from companion.rules.moves import Hand
from companion.rules.refusal import Reason, Refusal

_SENTENCES = {
    Reason.ALREADY_HOME: "That {pawn} is Home, and there it stays.",
    Reason.NEEDS_ONE_OR_TWO: "Only a 1 or a 2 gets a {pawn} out.",
    Reason.NO_BACK_FROM_START: "A {pawn} can't go backward out of Start.",
    Reason.NEEDS_EXACT_COUNT: "You need exactly {needed} to get Home.",
    Reason.OWN_PAWN_THERE: "You can't land on your own {pawn}.",
    Reason.NOT_YOUR_PAWN: "That is {other}'s {pawn}, and it is {me}'s turn.",
    Reason.DID_NOT_MOVE: "That is where the {pawn} is now.",
    Reason.WRONG_COUNT: "That is {spaces}, and you {drew} {face}.",
    Reason.WRONG_COUNT_BACK: "That is {spaces} back, and {a_face} goes back {needed}.",
    Reason.GOES_FORWARD: "{A_face} goes forward, not backward.",
    Reason.GOES_BACK: "{A_face} goes backward, not forward.",
    Reason.ENTERS_ON_EXIT: "A {pawn} coming out stops on the space right outside Start.",
    Reason.NOT_INTO_START: "A {pawn} goes back to Start only when it is bumped.",
    Reason.ANOTHERS_PLACE: "Only {other_colour} {pawn}s can go in there.",
    Reason.MUST_TURN_IN: "Don't go past your Safety Zone. Turn in!",
    Reason.NO_BACKING_IN: "You can't go backward into your Safety Zone.",
    Reason.OWN_SLIDE: "You don't slide on your own colour.",
    Reason.ANOTHERS_SLIDE: "You only slide on your own colour.",
    Reason.PORTAL_NEEDS_SLIDE: "A portal only works when you slide into it.",
    Reason.ZOOM_GOES_HOME: "A zoom goes all the way Home.",
    Reason.SORRY_FROM_START: "Sorry! uses a {pawn} from your Start.",
    Reason.NONE_IN_START: "Sorry! needs a {pawn} in your Start.",
    Reason.SORRY_NEEDS_OPPONENT: "Sorry! has to land on someone else's {pawn}.",
    Reason.NOBODY_TO_BUMP: "There is nobody on the track to bump.",
    Reason.SHELTERED: "{other}'s {pawn} is safe in there.",
    Reason.SWITCH_FROM_TRACK: "Only a {pawn} on the track can {switch}.",
    Reason.SPLIT_HAS_NO_PARTNER: "That is {spaces}, and no other {pawn} can go the other {needed}.",
    Reason.SPLIT_NEEDS_ANOTHER: "A different {pawn} has to go the other {needed}.",
    Reason.SPLIT_WRONG_REST: "That is {spaces}, and your 7 has {needed} left.",
    Reason.SPLIT_WRONG_TOTAL: "That is {spaces} in all, and you {drew} 7.",
    Reason.SPLIT_UNFINISHED: "That is {spaces}. Another {pawn} has to go the other {needed}.",
    Reason.MUST_MOVE: "You have a move, so you must make it.",
    Reason.MUST_SLIDE: "You landed on a slide, so slide to its end.",
    Reason.MUST_TELEPORT: "You slid into a portal, so come out on the other side.",
    Reason.MUST_BUMP: "{other}'s {pawn} was bumped, so it goes back to Start.",
    Reason.MUST_SWITCH_BOTH: "In a {switch}, {other}'s {pawn} goes where yours was.",
    Reason.NOT_TOUCHED: "Nothing bumped {other}'s {pawn}, so it stays where it was.",
    Reason.TOO_MANY_MOVED: "{A_face} moves no more than {pawns_allowed}.",
}


def explain(names: Names, hand: Hand, refusal: Refusal) -> str:
    a_face = {None: "a zoom", "sorry": "Sorry!", "8": "an 8", "11": "an 11"}.get(
        hand.face, f"a {hand.face}"
    )
    other = refusal.colour or hand.colour
    return _SENTENCES[refusal.reason].format(
        pawn=names.pawn,
        switch=names.switch,
        drew=names.drew,
        face=hand.face,
        a_face=a_face,
        A_face=capital(a_face),
        me=names.player(hand.colour),
        other=names.player(other),
        other_colour=names.colour(other),
        spaces=counted(refusal.counted, "space"),
        needed=refusal.needed,
        pawns_allowed=counted(refusal.needed, names.pawn),
    )
