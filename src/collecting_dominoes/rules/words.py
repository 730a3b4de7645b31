"""The words that turn up in written tiles, in English, Spanish, French and German."""

_ENDS = (
    "zero blank blanks nil nought naught cero blanca blanco zéro blanc null leer",
    "one ones ace aces uno un as eins",
    "two twos deuce deuces dos deux zwei",
    "three threes trey treys tres trois drei",
    "four fours cuatro quatre vier",
    "five fives cinco cinq fünf",
    "six sixes seis sechs",
    "seven siete sieben",
    "eight ocho huit acht",
    "nine nueve neuf neun",
)
END_WORDS = {word: pips for pips, words in enumerate(_ENDS) for word in words.split()}

DOUBLE_WORDS = frozenset({"double", "dbl", "doble", "doppel"})

AND_WORDS = frozenset({"and", "y", "et", "und"})

MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    "|ene|abr|ago|dic|fév|avr|mai|juin|juil|aoû|déc|mär|mrz|okt|dez"
)
"""How the names of months begin. A spreadsheet makes `4-Jun` of `6-4`."""
