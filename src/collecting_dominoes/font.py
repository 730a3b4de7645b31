"""The page's typeface: ABeeZee, made for children who are learning to read. It is a package."""

from importlib.resources import files

_PACKAGE = files("fontpkg_abeezee")
FONT = _PACKAGE / "files" / "ABeeZee-Regular.ttf"
FONT_LICENCE = _PACKAGE / "LICENSE"
