"""The languages that there are, and which to use when the family has not picked one."""

from collections.abc import Mapping

ENGLISH = "en"
LANGUAGES = (ENGLISH, "es", "fr")


def language_of_locale(environment: Mapping[str, str]) -> str:
    """As gettext chooses: LANGUAGE is a list of wishes, which counts only beside a real locale."""
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if locale.partition(".")[0] in ("C", "POSIX"):
        return ENGLISH
    wishes = (*environment.get("LANGUAGE", "").split(":"), locale)
    codes = (wish.replace(".", "_").replace("@", "_").partition("_")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)
