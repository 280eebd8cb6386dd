"""Text as it is compared: regardless of case, accents, width and the shape of quotation marks."""

import re
import unicodedata

# Letters and marks that Unicode does not take apart.
_PLAINER = dict(zip("‘’“”–—−øłđðıæœ", [*"''\"\"---olddi", "ae", "oe"], strict=True))
_ORNATE = re.compile(f"[\u0300-\u036f{''.join(_PLAINER)}]")


def fold(text: str) -> str:
    """Kana are put together again, so that か does not match が."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ORNATE.sub(lambda found: _PLAINER.get(found[0], ""), apart))


def key(name: str) -> str:
    return " ".join(fold(name).split())
